/* Changes one roll or draw of a step, and leaves the rest of its luck as it was. Changing more
 * would mix up what a seat is told of with what it is not. */
#ifndef PT_SIM_CHECK_CONTRACT_LUCK_H
#define PT_SIM_CHECK_CONTRACT_LUCK_H

#include "engine/game.h"

enum { PT_LUCK_UNCHANGED = -1, PT_LUCK_DRAWS_KEPT = 256 };

/* Start from {.rules, .rng}. */
typedef struct {
    const pt_rules *rules;
    pt_rng rng;
    int changed; /* which roll or draw, from 0 */
    int uses;    /* how many there have been */

    /* What the unchanged step drew. No other draw is changed to one of these. */
    struct {
        int deck, card;
    } drawn[PT_LUCK_DRAWS_KEPT];
    int drawn_count;
} pt_luck;

/* A dealer for one playing of the step. The first playing must be PT_LUCK_UNCHANGED. */
pt_dealer pt_luck_dealer(pt_luck *luck, int changed);

#endif
