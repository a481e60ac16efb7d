/* The search for the smallest edit that meets a goal. It asks for games and is told what they
 * showed; equal answers give an equal search.
 *
 * It goes in rounds. Each plays small batches that turn many knobs at once around the best edit so
 * far, then the edits that might be better, then the best itself, and fits the model to it all. */
#ifndef PT_ANALYSIS_TUNE_SEARCH_H
#define PT_ANALYSIS_TUNE_SEARCH_H

#include "analysis/tune/problem.h"
#include "engine/error.h"

typedef struct {
    const pt_tune_problem *problem;
    uint64_t seed;
    uint64_t games;                   /* the most that it may ask for */
    uint64_t confirming_games;        /* that will judge its answer; at least 1 */
    const pt_gauge_reading *unedited; /* what games with no edit have shown, by measure */

    /* Whether the rules take a setting. They must take the unedited one. */
    bool (*allows)(void *user, const pt_knob_levels *setting);

    /* Plays new games at an allowed setting, and writes a reading for each measure. To fail ends
     * the search. */
    bool (*play)(void *user, const pt_knob_levels *setting, uint64_t games,
                 pt_gauge_reading *readings, pt_error *error);
    void *user;
} pt_tune_search;

/* Stops early once more games are unlikely to change the answer. `best` is always set: after a
 * failure, to the best so far. */
bool pt_tune_search_run(const pt_tune_search *search, pt_knob_levels *best, pt_error *error);

/* How many games give every measure a standard error of a tenth of its room. */
uint64_t pt_tune_games_to_judge(const pt_tune_problem *problem);

#endif
