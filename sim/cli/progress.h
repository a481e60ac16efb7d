/* A progress bar on standard error, shown only if that is a terminal. */
#ifndef PT_SIM_CLI_PROGRESS_H
#define PT_SIM_CLI_PROGRESS_H

#include "engine/text.h"

typedef struct {
    bool shown;
    uint64_t total;
    double started;
    double drawn;
    uint64_t done;
    const char *unit; /* what is counted: games, unless the caller changes it */
    uint64_t before;  /* how many of those done took no time, as they were done before */
} pt_progress;

pt_progress pt_progress_start(uint64_t total);

/* Cheap to call often: it redraws ten times a second at most. */
void pt_progress_update(pt_progress *progress, uint64_t done);

/* Wipes the bar. */
void pt_progress_end(const pt_progress *progress);

/* Appends the bar, the rate and the time left. `done` and `seconds` are above 0. */
void pt_progress_add_line(pt_text *out, uint64_t done, uint64_t total, double seconds);

#endif
