/* What a front needs to run a game against a clock.
 *
 * Such a game runs in ticks, and pt_turn counts them. In each, a seat acts at most once, in turn
 * and unseen by one another. So when a tick is due, a front applies an action for each seat that is
 * to act, until pt_turn has risen or the game is over. */
#ifndef PT_ENGINE_REAL_TIME_H
#define PT_ENGINE_REAL_TIME_H

#include "engine/game.h"

typedef struct {
    /* "up", "down", "left", "right" or "fire". A front chooses each player's keys for these. */
    const char *name;
    pt_action action; /* a press counts for nothing in a tick in which this is not legal */
} pt_control;

typedef struct pt_real_time {
    int tick_ms;
    const pt_control *controls;
    int control_count;

    /* The legal action that the seat to act takes when it has pressed nothing. */
    pt_action (*idle)(pt_context *context, const pt_state *state);

    /* Optional: whether people need a moment to look before the next tick, as at a new start. */
    bool (*wants_pause)(pt_context *context, const pt_state *state);
} pt_real_time;

#endif
