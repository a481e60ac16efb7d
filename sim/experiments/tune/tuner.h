/* Plays the games of `tune`: a look at the unedited rules, the search, and the confirmation. */
#ifndef PT_SIM_EXPERIMENTS_TUNE_TUNER_H
#define PT_SIM_EXPERIMENTS_TUNE_TUNER_H

#include "engine/known.h"
#include "sim/experiments/pair.h"
#include "sim/experiments/tune/dials.h"

enum { PT_LEAST_TUNE_GAMES = 1000 };

/* The confirmation plays a seed's first games, so that `run` can repeat them, and the search plays
 * those after this one. No budget is larger. */
#define PT_MOST_TUNE_GAMES (PT_MAX_GAMES / 2)

/* Set the first four fields, and free it however far it got. */
typedef struct {
    const pt_goal *goal;
    pt_dials *dials;
    pt_runner *runner;
    uint64_t games; /* for everything */

    pt_arena arena;
    pt_meters meters;
    uint64_t searched;         /* games */
    uint64_t confirming_games; /* on each side; 0 until the search has begun */
    pt_knob_levels best;
    pt_match tuned; /* the variant of the best */

    /* The search asks about the same settings again and again, and plays one that it has just
     * asked about. To compile the rules takes as long as a hundred games. */
    pt_known verdicts; /* by a setting's hash: 1 if it is allowed */
    pt_match latest;   /* the variant of `latest_setting`, if it has rules */
    pt_knob_levels latest_setting;
} pt_tuner;

/* Sets `best` and `tuned`. A stop is no failure: it keeps the best so
 * far, and the runner says that it was stopped. */
bool pt_tuner_search(pt_tuner *tuner, pt_error *error);

/* Plays the rules with and without the best edit, as pt_pair_play does. */
pt_contrast *pt_tuner_confirm(pt_tuner *tuner, pt_error *error);

void pt_tuner_free(pt_tuner *tuner);

#endif
