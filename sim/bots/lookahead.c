#include "sim/bots/lookahead.h"

#include <stdlib.h>

pt_lookahead *pt_lookahead_create(pt_context *context)
{
    pt_lookahead *lookahead = calloc(1, sizeof *lookahead);
    if (!lookahead)
        return NULL;
    lookahead->context = context;
    lookahead->chance = pt_rules_create_chance(context->rules);
    lookahead->actions = calloc((size_t)context->rules->max_actions, sizeof *lookahead->actions);
    if (lookahead->chance && lookahead->actions)
        return lookahead;
    pt_lookahead_destroy(lookahead);
    return NULL;
}

void pt_lookahead_destroy(pt_lookahead *lookahead)
{
    if (!lookahead)
        return;
    for (int i = 0; i < PT_MAX_HANDLES && lookahead->states[i]; i++)
        pt_state_destroy(lookahead->context, lookahead->states[i]);
    pt_chance_destroy(lookahead->chance);
    free(lookahead->actions);
    free(lookahead);
}

void pt_lookahead_begin(pt_lookahead *lookahead, const pt_decision *decision)
{
    lookahead->decision = decision;
    lookahead->used = 0;
    lookahead->listed = 0;
}

const pt_state *pt_lookahead_state(const pt_lookahead *lookahead, int handle, pt_error *error)
{
    if (handle >= 1 && handle <= lookahead->used)
        return lookahead->states[handle - 1];
    pt_fail(error, "there is no sampled state %d; a handle lasts for one decision", handle);
    return NULL;
}

int pt_lookahead_list(pt_lookahead *lookahead, int handle, pt_error *error)
{
    const pt_state *state = pt_lookahead_state(lookahead, handle, error);
    if (!state)
        return -1;
    if (lookahead->listed != handle)
        lookahead->action_count = pt_actions(lookahead->context, state, lookahead->actions);
    lookahead->listed = handle;
    return lookahead->action_count;
}

/* Turns `into` into the handle of a state that is about to be overwritten. */
static bool make_room(pt_lookahead *lookahead, int *into, pt_error *error)
{
    lookahead->listed = 0;
    if (*into != 0)
        return pt_lookahead_state(lookahead, *into, error) != NULL;
    if (lookahead->used == PT_MAX_HANDLES)
        return pt_fail(error, "a decision may hold %d states; use \"into\" to reuse a handle",
                       PT_MAX_HANDLES);
    pt_state **state = &lookahead->states[lookahead->used];
    if (!*state)
        *state = pt_state_create(lookahead->context);
    if (!*state)
        return pt_fail_memory(error);
    *into = ++lookahead->used;
    return true;
}

int pt_lookahead_sample(pt_lookahead *lookahead, int into, pt_error *error)
{
    const pt_decision *decision = lookahead->decision;
    if (lookahead->used == 0)
        pt_chance_seed_cheap(lookahead->chance, decision->rng);
    if (!make_room(lookahead, &into, error))
        return -1;
    pt_seat_sample(decision->knowledge, decision->rng, lookahead->states[into - 1]);
    return into;
}

int pt_lookahead_apply(pt_lookahead *lookahead, int handle, int index, int into, pt_error *error)
{
    int count = pt_lookahead_list(lookahead, handle, error);
    if (count < 0)
        return -1;
    if (index < 0 || index >= count) {
        pt_fail(error, "state %d has %d actions, and no action %d", handle, count, index);
        return -1;
    }
    if (!make_room(lookahead, &into, error))
        return -1;
    pt_state *result = lookahead->states[into - 1];
    pt_state_copy(lookahead->context, result, lookahead->states[handle - 1]);
    pt_apply(lookahead->context, result, lookahead->actions[index], lookahead->chance, NULL);
    return into;
}
