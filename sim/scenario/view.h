/* A position as the JSON that expectations are compared with. */
#ifndef PT_SIM_SCENARIO_VIEW_H
#define PT_SIM_SCENARIO_VIEW_H

#include "engine/game.h"

typedef enum {
    PT_VIEW_STATE,   /* the saved state */
    PT_VIEW_SEEN,    /* a list of each seat's observation */
    PT_VIEW_ACTIONS, /* a list of the legal actions' texts, in their order */
    PT_VIEW_COUNTS,  /* a list of each seat's counts by name */
    PT_VIEW_OUTCOME, /* {"winners", "scores", "end"}, or null */
    PT_VIEW_MOVER,   /* the seat to act, from 1, or null */
} pt_view_kind;

/* The caller owns the result, which is NULL when out of memory. */
json_t *pt_view_of(pt_context *context, const pt_state *state, pt_view_kind view);

/* As PT_VIEW_OUTCOME shows it. */
json_t *pt_outcome_json(const pt_outcome *outcome, int seats);

#endif
