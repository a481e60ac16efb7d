/* Advice: the legal actions, scored by search from what the seat to act knows. */
#ifndef PT_SIM_LIVE_ADVICE_H
#define PT_SIM_LIVE_ADVICE_H

#include "sim/live/live.h"

typedef struct {
    int index;       /* among live->table->actions */
    double score;    /* the mean result of its imagined games: from 0 to 1, or in points */
    bool is_advised; /* the game's own agent would play it; never set if that is `random` */
} pt_scored_action;

/* Start from {0}, and free it. */
typedef struct {
    pt_scored_action *actions; /* all the legal ones, the best first */
    int count;
    int games;           /* imagined for each action */
    bool in_points;      /* the game's mcts plays for points */
    const char *adviser; /* the name of the game's own agent */
} pt_advice;

typedef enum {
    PT_ADVICE_QUICK,
    PT_ADVICE_FULL,
    /* For a person. It is full, unless an action leads to what the seat has yet to find. Imagined
     * games would know what is there, so then `games` is 0, and only `is_advised` is set. */
    PT_ADVICE_HINT,
} pt_advice_effort;

/* For a game that has not ended. The same knowledge gives the same advice, and nothing about the
 * game, its chance or its agents changes. `stop` may be NULL; once it is set, this fails with
 * PT_INTERRUPTED. */
bool pt_live_advise(const pt_live *live, pt_advice_effort effort, const atomic_bool *stop,
                    pt_advice *out, pt_error *error);
void pt_advice_free(pt_advice *advice);

#endif
