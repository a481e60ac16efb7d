/* A whole check of a pack: the hunt, then the shrinking and writing of what it finds. */
#ifndef PT_SIM_CHECK_CHECK_H
#define PT_SIM_CHECK_CHECK_H

#include "sim/check/tables.h"

typedef struct {
    pt_check_setup setup;
    uint64_t games; /* with every check; 0 for a few seconds' worth */
    int threads;    /* 0 for OpenMP's default */
    bool shows_progress;
    const char *game;     /* as the user gave it; may be NULL */
    const char *scenario; /* the file for a failure: see pt_write_evidence */
} pt_check_options;

/* The result as docs/check.md gives it, but for the command. The caller owns it. A breach is a
 * result and no error. If its scenario cannot be written, there are both a result and an error. */
json_t *pt_check(const pt_check_options *options, pt_error *error);

/* Appends a result for people. */
void pt_check_add_text(json_t *result, pt_text *out);

#endif
