#include "sim/bots/messages.h"

#include "sim/log/events.h"
#include "sim/log/write.h"

#include <inttypes.h>

enum { PROTOCOL_VERSION = 1 };

void pt_inbox_write(const pt_inbox *inbox, const pt_rules *rules, pt_text *out)
{
    pt_text scratch = {0};
    pt_text_add_char(out, '[');
    for (size_t at = 0; at < inbox->events.length; at += sizeof(pt_event)) {
        pt_event event;
        memcpy(&event, inbox->events.bytes + at, sizeof event);
        event.audience = UINT32_MAX; /* who else saw it may be a secret itself */
        pt_write_event(out, rules, &event, &scratch);
    }
    pt_text_add_char(out, ']');
    out->failed |= scratch.failed || inbox->events.failed;
    pt_text_free(&scratch);
}

static int add_bytes(const char *bytes, size_t size, void *out)
{
    pt_text_add_bytes(out, bytes, size);
    return 0;
}

void pt_write_observation(pt_text *out, json_t *observation)
{
    if (json_dump_callback(observation, add_bytes, out, JSON_COMPACT | JSON_ENCODE_ANY) != 0)
        out->failed = true;
    json_decref(observation);
}

static void begin(pt_text *out, const char *type)
{
    pt_text_add_char(out, '{');
    pt_write_string_field(out, "type", type);
}

/* Moves `text` to the end of a list. */
static void write_text_item(pt_text *out, pt_text *text)
{
    pt_write_item(out);
    pt_write_string(out, pt_text_string(text));
    out->failed |= text->failed;
    pt_text_clear(text);
}

static void write_share(pt_text *out, double share)
{
    pt_write_item(out);
    pt_text_printf(out, "%.6g", share);
}

static void write_outcome(pt_text *out, const pt_rules *rules, const pt_outcome *outcome)
{
    pt_write_key(out, "outcome");
    pt_text_add_char(out, '{');
    pt_write_string_field(out, "end", pt_end_names[outcome->end]);
    pt_write_list(out, "wins");
    for (int seat = 0; seat < rules->seats; seat++)
        write_share(out, (double)outcome->wins[seat] / PT_WIN);
    pt_text_add_char(out, ']');
    if (rules->has_points) {
        pt_write_list(out, "scores");
        for (int seat = 0; seat < rules->seats; seat++) {
            pt_write_item(out);
            pt_write_int(out, outcome->scores[seat]);
        }
        pt_text_add_char(out, ']');
    }
    pt_text_add_char(out, '}');
}

void pt_message_start(pt_text *out, const pt_rules *rules, const pt_seating *seating)
{
    begin(out, "start");
    pt_write_int_field(out, "protocol", PROTOCOL_VERSION);
    pt_write_string_field(out, "game", rules->game->name);
    pt_write_int_field(out, "players", rules->seats);
    pt_write_int_field(out, "seat", seating->seat + 1);
    pt_text_printf(out, ",\"seed\":\"%" PRIu64 "\"}\n", seating->seed);
}

void pt_message_act(pt_text *out, const pt_rules *rules, const pt_decision *decision,
                    const pt_inbox *inbox)
{
    begin(out, "act");
    pt_write_key(out, "observation");
    pt_write_observation(out, pt_seat_observe(decision->knowledge));
    pt_write_key(out, "events");
    pt_inbox_write(inbox, rules, out);

    pt_text text = {0};
    pt_write_list(out, "actions");
    for (int i = 0; i < decision->count; i++) {
        pt_seat_action_text(decision->knowledge, decision->actions[i], &text);
        write_text_item(out, &text);
    }
    pt_text_free(&text);
    pt_text_add(out, "]}\n");
}

void pt_message_end(pt_text *out, const pt_rules *rules, const pt_outcome *outcome,
                    const pt_inbox *inbox)
{
    begin(out, "end");
    write_outcome(out, rules, outcome);
    pt_write_key(out, "events");
    pt_inbox_write(inbox, rules, out);
    pt_text_add(out, "}\n");
}

static void write_evaluation(pt_text *out, pt_context *context, const pt_state *state)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(context, state, standings);
    pt_write_list(out, "evaluation");
    for (int seat = 0; seat < context->rules->seats; seat++)
        write_share(out, standings[seat]);
    pt_text_add_char(out, ']');
}

void pt_message_state(pt_text *out, pt_lookahead *lookahead, int handle, int observer)
{
    pt_error none = {0};
    pt_context *context = lookahead->context;
    const pt_state *state = pt_lookahead_state(lookahead, handle, &none);
    begin(out, "state");
    pt_write_int_field(out, "state", handle);
    if (pt_who(state) == PT_OVER) {
        pt_outcome outcome = pt_outcome_of(context, state);
        pt_text_add(out, ",\"who\":null");
        write_outcome(out, context->rules, &outcome);
    } else {
        pt_write_int_field(out, "who", pt_who(state) + 1);
    }
    write_evaluation(out, context, state);
    if (observer >= 0) {
        pt_write_key(out, "observation");
        pt_write_observation(out, pt_observe(context, state, observer));
    }

    pt_text text = {0};
    int count = pt_lookahead_list(lookahead, handle, &none);
    pt_write_list(out, "actions");
    for (int i = 0; i < count; i++) {
        pt_action_text(context, state, lookahead->actions[i], &text);
        write_text_item(out, &text);
    }
    pt_text_free(&text);
    pt_text_add(out, "]}\n");
}
