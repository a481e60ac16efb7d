/* The inside of a pt_seat, for runners alone. An agent that included this could peek. */
#ifndef PT_AGENTS_SEAT_H
#define PT_AGENTS_SEAT_H

#include "agents/agent.h"

#include <stdatomic.h>

/* A runner keeps one on its stack and points pt_decision.knowledge at it:
 *
 *     pt_seat knowledge = {.context = context, .state = state, .seat = pt_who(state)};
 *
 * It borrows both pointers. `context` is the one that the agent was created with. */
struct pt_seat {
    pt_context *context;
    const pt_state *state;
    int seat;
    const atomic_bool *stop; /* may be NULL */
};

#endif
