#include "sim/scenario/expect.h"

#include "sim/scenario/events.h"
#include "sim/scenario/layout.h"
#include "sim/scenario/match.h"
#include "sim/scenario/vet.h"

const char *pt_listed_action(const json_t *item, pt_text *out)
{
    pt_text_clear(out);
    const char *text = json_string_value(item);
    if (text)
        pt_text_add(out, text + strspn(text, " "));
    else
        pt_add_json_line(out, item);
    while (out->length > 0 && out->bytes[out->length - 1] == ' ')
        out->length--;
    return pt_text_string(out);
}

bool pt_expects_events(const json_t *expect)
{
    return json_object_get(expect, "events") || json_object_get(expect, "no_events");
}

bool pt_expects_only(const pt_stage *stage, json_t *expect, const char *action)
{
    json_t *legal = json_object_get(expect, "legal");
    json_t *seat = json_object_get(expect, "to_act");
    json_t *only = json_array_size(legal) == 1 ? json_array_get(legal, 0) : legal;
    pt_text text = {0};
    bool same = only && pt_name_equal(pt_listed_action(only, &text), action);
    pt_text_free(&text);
    return same && (!seat || json_integer_value(seat) == pt_who(stage->state) + 1);
}

static void note_difference(void *stage, const pt_node *place, json_t *expected, json_t *actual)
{
    pt_stage_differs(stage, place, "", expected, actual);
}

static void compare(const pt_evidence *evidence, const pt_node *expected, json_t *actual)
{
    pt_differences differences = {note_difference, evidence->stage};
    if (!actual)
        pt_fail_memory(expected->error);
    else if (pt_vet_value(evidence, expected, false))
        pt_value_matches(expected, actual, &differences);
}

static void expect_view(pt_stage *stage, const pt_node *expect, const char *key, pt_view_kind view)
{
    pt_node expected = pt_member(expect, key);
    if (!expected.json || pt_failed(expect->error) || !pt_expect_object(&expected))
        return;
    json_t *actual = pt_view_of(stage->context, stage->state, view);
    compare(&(pt_evidence){stage, view, actual, view == PT_VIEW_COUNTS}, &expected, actual);
    json_decref(actual);
}

static void expect_counted(pt_stage *stage, const pt_node *expect)
{
    pt_node expected = pt_member(expect, "counted");
    if (expected.json && pt_expect_object(&expected))
        compare(&(pt_evidence){.stage = stage, .present = stage->counted, .is_fixed = true},
                &expected, stage->counted);
}

static void expect_mover(pt_stage *stage, const pt_node *expect)
{
    pt_node expected = pt_member(expect, "to_act");
    if (!expected.json)
        return;
    if (!json_is_null(expected.json))
        pt_as_int(&expected, 1, stage->rules->seats, PT_REQUIRED);
    json_t *actual = pt_view_of(stage->context, stage->state, PT_VIEW_MOVER);
    if (!pt_failed(expect->error))
        compare(&(pt_evidence){stage, PT_VIEW_MOVER, actual, true}, &expected, actual);
    json_decref(actual);
}

/* An outcome with every path and word that one may have. */
static json_t *fullest_outcome(int seats)
{
    pt_outcome outcome = {0};
    for (int seat = 0; seat < seats; seat++)
        outcome.wins[seat] = PT_WIN;
    json_t *ends = json_array();
    for (int end = 0; end < PT_END_COUNT; end++)
        json_array_append_new(ends, json_string(pt_end_names[end]));
    json_t *json = pt_outcome_json(&outcome, seats);
    json_object_set_new(json, "end", ends);
    return json;
}

static void expect_outcome(pt_stage *stage, const pt_node *expect)
{
    pt_node expected = pt_member(expect, "outcome");
    if (!expected.json || (!json_is_null(expected.json) && !pt_expect_object(&expected)))
        return;
    json_t *fullest = fullest_outcome(stage->rules->seats);
    json_t *actual = pt_view_of(stage->context, stage->state, PT_VIEW_OUTCOME);
    pt_evidence evidence = {stage, PT_VIEW_OUTCOME, fullest, true};
    if (!json_is_null(actual) || json_is_null(expected.json) ||
        json_object_get(expected.json, "not"))
        compare(&evidence, &expected, actual);
    else if (pt_vet_value(&evidence, &expected, false))
        pt_stage_differs(stage, &expected, "the game is not over", expected.json, NULL);
    json_decref(actual);
    json_decref(fullest);
}

/* Actions. */

/* A list of their texts, which the caller owns. */
static json_t *read_actions(const pt_node *list)
{
    json_t *texts = json_array();
    pt_text text = {0};
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node item = pt_item(list, i);
        if (!json_is_string(item.json) && !json_is_integer(item.json))
            pt_node_fail_type(&item, "an action's text");
        json_array_append_new(texts, json_string(pt_listed_action(item.json, &text)));
    }
    pt_text_free(&text);
    return texts;
}

/* Says which of the actions in `texts` is the first not to be legal, and what may be meant. */
static void explain_missing(json_t *texts, json_t *legal, pt_error *message)
{
    size_t index;
    json_t *text;
    json_array_foreach (texts, index, text) {
        pt_suggestion suggestion = {.wanted = json_string_value(text)};
        bool is_legal = false;
        for (size_t i = 0; i < json_array_size(legal); i++) {
            const char *action = json_string_value(json_array_get(legal, i));
            is_legal |= pt_name_equal(action, suggestion.wanted);
            pt_suggestion_offer(&suggestion, action);
        }
        if (is_legal)
            continue;
        pt_fail(message, "\"%.200s\" is not legal", suggestion.wanted);
        if (pt_suggestion_is_close(&suggestion))
            pt_error_add(message, "; did you mean \"%s\"?", suggestion.nearest);
        return;
    }
}

void pt_report_actions(pt_stage *stage, const pt_node *place, json_t *texts, json_t *legal)
{
    pt_error message = {0};
    explain_missing(texts, legal, &message);
    pt_stage_differs(stage, place, message.message, place->json, legal);
}

static void expect_among(const pt_evidence *evidence, const pt_node *list, pt_operator kind)
{
    if (!list->json || (kind != PT_ANY_ORDER && !pt_vet_list(list)))
        return;
    pt_node texts = *list;
    pt_node pattern = *list;
    texts.json = read_actions(list);
    pattern.json = json_pack("{sO}", pt_operators[kind], texts.json);
    bool valid = !pt_failed(list->error) && pt_vet_value(evidence, &texts, kind == PT_LACKS);
    if (valid && !pt_value_matches(&pattern, evidence->present, NULL)) {
        if (kind == PT_LACKS)
            pt_stage_differs(evidence->stage, list, "", pattern.json, evidence->present);
        else
            pt_report_actions(evidence->stage, list, texts.json, evidence->present);
    }
    json_decref(texts.json);
    json_decref(pattern.json);
}

static void expect_actions(pt_stage *stage, const pt_node *expect)
{
    pt_node legal = pt_member(expect, "legal");
    pt_node illegal = pt_member(expect, "illegal");
    if (!legal.json && !illegal.json)
        return;
    json_t *actual = pt_view_of(stage->context, stage->state, PT_VIEW_ACTIONS);
    pt_evidence evidence = {stage, PT_VIEW_ACTIONS, actual, false};
    if (!json_is_object(legal.json)) {
        expect_among(&evidence, &legal, PT_ANY_ORDER);
    } else if (pt_expect_keys(&legal, PT_WORDS("has"), NULL)) {
        pt_node some = pt_member(&legal, "has");
        if (pt_vet_list(&some))
            expect_among(&evidence, &some, PT_HAS);
    }
    expect_among(&evidence, &illegal, PT_LACKS);
    json_decref(actual);
}

void pt_expect(pt_stage *stage, const pt_node *expect)
{
    expect_view(stage, expect, "state", PT_VIEW_STATE);
    expect_view(stage, expect, "seen", PT_VIEW_SEEN);
    expect_view(stage, expect, "counts", PT_VIEW_COUNTS);
    expect_counted(stage, expect);
    expect_mover(stage, expect);
    expect_actions(stage, expect);
    pt_expect_events(stage, expect);
    expect_outcome(stage, expect);
}
