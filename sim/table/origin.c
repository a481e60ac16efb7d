#include "sim/table/origin.h"

#include <stdlib.h>

static bool note_counts(pt_origin *origin, pt_context *context, pt_error *error)
{
    const pt_rules *rules = context->rules;
    int *held = calloc((size_t)rules->max_held + 1, sizeof *held);
    if (!held)
        return pt_fail_memory(error);
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_facts facts = {.held = held};
        pt_facts_of(context, origin->state, seat, &facts);
        memcpy(origin->counts[seat], facts.counts, sizeof facts.counts);
    }
    free(held);
    return true;
}

bool pt_origin_open(pt_origin *origin, pt_context *context, json_t *saved, pt_error *error)
{
    origin->state = pt_state_create(context);
    if (!origin->state)
        return pt_fail_memory(error);
    if (!pt_load(context, saved, origin->state, error))
        return false;
    if (pt_who(origin->state) == PT_OVER)
        return pt_fail(error, "this game is over, so there is nothing to play; save an earlier "
                              "step with replay --until STEP --save FILE");
    origin->turns_before = pt_max(pt_turn(origin->state) - 1, 0);
    return note_counts(origin, context, error);
}

void pt_origin_close(pt_origin *origin, pt_context *context)
{
    pt_state_destroy(context, origin->state);
    origin->state = NULL;
}

void pt_origin_discount(const pt_origin *origin, const pt_rules *rules, pt_result *result)
{
    result->turns -= origin->turns_before;
    for (int seat = 0; seat < rules->seats; seat++) {
        int *counts = result->facts[seat].counts;
        for (int i = 0; i < rules->count_count; i++)
            counts[i] = pt_max(counts[i] - origin->counts[seat][i], 0);
    }
}
