/* The game of a batch in which a script failed or got stuck. */
#ifndef PT_SIM_BATCH_MISHAP_H
#define PT_SIM_BATCH_MISHAP_H

#include "sim/batch/openings.h"

/* Start from {0}, and free it. */
typedef struct {
    uint64_t game; /* 0 if there was none */
    uint64_t deal;
    bool stuck;
    bool interpreted; /* its line shows only with the compiler off */
    pt_text trace;    /* as from pt_script_failure */
    pt_text flags;    /* shell words for `replay`: all that the match and the openings decide */
} pt_mishap;

/* Completes a mishap that has its game. If that was stuck, or its error has no line, this plays it
 * again with the compiler off to find one. `openings` may be NULL. */
void pt_mishap_explain(pt_mishap *mishap, const pt_match *match, const pt_openings *openings);

void pt_mishap_free(pt_mishap *mishap);

#endif
