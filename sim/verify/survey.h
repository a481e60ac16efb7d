/* Verifies all of a log on many threads. What comes out is the same at any thread count, and memory
 * does not grow with the log's length. */
#ifndef PT_SIM_VERIFY_SURVEY_H
#define PT_SIM_VERIFY_SURVEY_H

#include "sim/log/plan.h"
#include "sim/verify/examine.h"

typedef struct {
    pt_inquiry inquiry;
    const char *folder;
    const pt_run_plan *plan;
    int threads;        /* 0 for OpenMP's default */
    uint64_t only_game; /* 0 for all, and only then is the log checked as a whole */
} pt_survey;

/* Adds "games", "differ", "groups", "damaged" and "damage" to `report`, as in docs/verify.md. Games
 * that differ and lines that are damaged are no failure. */
bool pt_survey_run(const pt_survey *survey, json_t *report, pt_error *error);

#endif
