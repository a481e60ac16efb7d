#include "sim/scenario/view.h"

#include "sim/cli/match_flags.h"

#include <stdlib.h>

/* Appends to a list, or frees it and returns NULL. */
static json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *action_texts(pt_context *context, const pt_state *state)
{
    json_t *texts = json_array();
    pt_text text = {0};
    int count = pt_actions(context, state, context->scratch);
    for (int i = 0; i < count; i++) {
        pt_text_clear(&text);
        pt_action_text(context, state, context->scratch[i], &text);
        texts = with_item(texts, pt_argument_json(pt_text_string(&text)));
    }
    pt_text_free(&text);
    return texts;
}

static json_t *counts_of(pt_context *context, const pt_state *state, int seat)
{
    const pt_rules *rules = context->rules;
    pt_facts facts = {.held = calloc((size_t)rules->max_held + 1, sizeof(int))};
    if (!facts.held)
        return NULL;
    pt_facts_of(context, state, seat, &facts);
    free(facts.held);
    json_t *counts = json_object();
    for (int i = 0; i < rules->count_count; i++)
        json_object_set_new(counts, rules->count_names[i], json_integer(facts.counts[i]));
    return counts;
}

static json_t *by_seat(pt_context *context, const pt_state *state,
                       json_t *(*part)(pt_context *, const pt_state *, int))
{
    json_t *list = json_array();
    for (int seat = 0; seat < context->rules->seats; seat++)
        list = with_item(list, part(context, state, seat));
    return list;
}

json_t *pt_outcome_json(const pt_outcome *outcome, int seats)
{
    json_t *winners = json_array();
    json_t *scores = json_array();
    for (int seat = 0; seat < seats; seat++) {
        if (outcome->wins[seat] > 0)
            winners = with_item(winners, json_integer(seat + 1));
        scores = with_item(scores, json_integer(outcome->scores[seat]));
    }
    bool is_known = (unsigned)outcome->end < PT_END_COUNT;
    return json_pack("{so so ss}", "winners", winners, "scores", scores, "end",
                     is_known ? pt_end_names[outcome->end] : "unknown");
}

json_t *pt_view_of(pt_context *context, const pt_state *state, pt_view_kind view)
{
    bool is_over = pt_who(state) == PT_OVER;
    switch (view) {
    case PT_VIEW_STATE:
        return pt_save(context, state);
    case PT_VIEW_SEEN:
        return by_seat(context, state, pt_observe);
    case PT_VIEW_ACTIONS:
        return action_texts(context, state);
    case PT_VIEW_COUNTS:
        return by_seat(context, state, counts_of);
    case PT_VIEW_MOVER:
        return is_over ? json_null() : json_integer(pt_who(state) + 1);
    default:
        break;
    }
    if (!is_over)
        return json_null();
    pt_outcome outcome = pt_outcome_of(context, state);
    return pt_outcome_json(&outcome, context->rules->seats);
}
