/* The sampled states that a bot plays on during one decision, by handles from 1. Their luck comes
 * from the seat's own stream, so they tell nothing of the real game's. */
#ifndef PT_SIM_BOTS_LOOKAHEAD_H
#define PT_SIM_BOTS_LOOKAHEAD_H

#include "agents/agent.h"

enum { PT_MAX_HANDLES = 4096 };

typedef struct {
    pt_context *context;
    const pt_decision *decision;
    pt_chance *chance;
    pt_action *actions; /* of state `listed`, if that is not 0 */
    int action_count;
    int listed;
    int used;
    pt_state *states[PT_MAX_HANDLES]; /* made when first needed, and kept for later decisions */
} pt_lookahead;

/* Returns NULL when out of memory. */
pt_lookahead *pt_lookahead_create(pt_context *context);
void pt_lookahead_destroy(pt_lookahead *lookahead);

/* Frees all handles. */
void pt_lookahead_begin(pt_lookahead *lookahead, const pt_decision *decision);

/* The rest trust no argument, and return NULL or -1 on failure. */

const pt_state *pt_lookahead_state(const pt_lookahead *lookahead, int handle, pt_error *error);

/* Fills lookahead->actions, and returns how many there are. */
int pt_lookahead_list(pt_lookahead *lookahead, int handle, pt_error *error);

/* Each returns the handle of its result: `into`, or a new one if that is 0. */
int pt_lookahead_sample(pt_lookahead *lookahead, int into, pt_error *error);
int pt_lookahead_apply(pt_lookahead *lookahead, int handle, int index, int into, pt_error *error);

#endif
