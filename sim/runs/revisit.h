/* Derives a run's analysis again from its folder, and weighs it against the summary there. */
#ifndef PT_SIM_RUNS_REVISIT_H
#define PT_SIM_RUNS_REVISIT_H

#include "sim/runs/run.h"

/* Start from {0}, take the steps below in order, and free it however far it got. */
typedef struct {
    pt_run run;
    json_t *stored; /* summary.json; NULL if that is missing or damaged */
} pt_revisit;

/* Reads run.json and summary.json. The caller may then change how the run is to be analysed. */
bool pt_revisit_open(pt_revisit *revisit, const char *folder, pt_error *error);

/* Reads and analyses the log, and says so on standard error if that is not the whole run. A run
 * with no log is analysed from its checkpoint; if that cannot be read, or has fewer games than the
 * summary, this succeeds and leaves the run with no analysis. */
bool pt_revisit_analyse(pt_revisit *revisit, int threads, pt_error *error);

/* NULL if the new analysis covers all that the stored one does. Otherwise, words that complete
 * "summary.json ..." with what replacing it would lose. */
const char *pt_revisit_loss(const pt_revisit *revisit);

void pt_revisit_free(pt_revisit *revisit);

#endif
