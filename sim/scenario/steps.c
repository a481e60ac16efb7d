#include "sim/scenario/steps.h"

#include "sim/scenario/edits.h"
#include "sim/scenario/expect.h"
#include "sim/scenario/view.h"

#include <stdlib.h>

enum { MOST_FORCED_IN_A_ROW = 10000 };

typedef struct {
    pt_stage *stage;
    int layer;
    json_t *listed; /* all the scenario's actions, so that forced play can stop at the next */
    size_t next;
} player;

/* An action as it is listed. Free `whole`. */
typedef struct {
    pt_text whole;
    const char *text;
    long seat; /* from 1; 0 for whichever is to act */
} listed_action;

static listed_action read_action(const json_t *item)
{
    listed_action action = {0};
    action.text = pt_listed_action(item, &action.whole);
    size_t digits = strspn(action.text, "0123456789");
    if (digits > 0 && action.text[0] != '0' && strncmp(action.text + digits, ": ", 2) == 0) {
        action.seat = strtol(action.text, NULL, 10);
        action.text += digits + 2;
    }
    return action;
}

static bool is_playable(pt_stage *stage, const listed_action *listed, pt_action *action)
{
    pt_error ignored = {0};
    return (listed->seat == 0 || listed->seat == pt_who(stage->state) + 1) &&
           pt_action_parse(stage->context, stage->state, listed->text, action, &ignored);
}

static bool find_forced(pt_stage *stage, pt_action *action)
{
    if (!stage->skips_forced ||
        pt_actions(stage->context, stage->state, stage->context->scratch) != 1)
        return false;
    *action = stage->context->scratch[0];
    return true;
}

static bool play_forced(pt_stage *stage, pt_action action, int *played, const pt_node *place)
{
    if (++*played <= MOST_FORCED_IN_A_ROW)
        return pt_stage_act(stage, action, false, place);
    pt_fail_as(place->error, PT_CHECK_FAILED, "no seat has had a choice in %d actions",
               MOST_FORCED_IN_A_ROW);
    return pt_blame_node(place);
}

static void report_unplayable(pt_stage *stage, const listed_action *listed, const pt_node *step)
{
    int mover = pt_who(stage->state) + 1;
    json_t *legal = pt_view_of(stage->context, stage->state, PT_VIEW_ACTIONS);
    json_t *texts = json_pack("[s]", listed->text);
    char message[64];
    snprintf(message, sizeof message, "seat %d is to act", mover);
    if (pt_who(stage->state) == PT_OVER)
        pt_stage_differs(stage, step, "the game is over", step->json, NULL);
    else if (listed->seat != 0 && listed->seat != mover)
        pt_stage_differs(stage, step, message, step->json, legal);
    else
        pt_report_actions(stage, step, texts, legal);
    json_decref(texts);
    json_decref(legal);
}

/* If so, that says more than the die or card which the forced action lacks. */
static bool is_misspelling_of(pt_stage *stage, const listed_action *listed, pt_action action)
{
    pt_text text = {0};
    pt_suggestion suggestion = {.wanted = listed->text};
    pt_action_text(stage->context, stage->state, action, &text);
    pt_suggestion_offer(&suggestion, pt_text_string(&text));
    bool is_near = suggestion.distance == 1;
    pt_text_free(&text);
    return is_near;
}

static bool fail_on_the_way(const listed_action *listed, pt_error *error)
{
    if (error->status != PT_BAD_INPUT)
        return false;
    pt_error cause = *error;
    error->message[0] = '\0';
    return pt_error_add(error, "\"%.*s\" is not legal yet, and %s", pt_text_fit(listed->text, 200),
                        listed->text, cause.message);
}

static bool play_listed(pt_stage *stage, const listed_action *listed, const pt_node *step)
{
    if (listed->seat > stage->rules->seats)
        return pt_node_fail(step, "there are only %d seats", stage->rules->seats);
    pt_action action;
    int played = 0;
    while (!is_playable(stage, listed, &action)) {
        if (!find_forced(stage, &action) ||
            (is_misspelling_of(stage, listed, action) && !stage->forced.seeded &&
             !pt_stage_is_supplied(stage, action))) {
            report_unplayable(stage, listed, step);
            return false;
        }
        if (!play_forced(stage, action, &played, step))
            return fail_on_the_way(listed, step->error);
    }
    return pt_stage_act(stage, action, true, step);
}

/* Whether the scenario has a use of its own for this forced action. */
static bool is_awaited(const player *self, pt_action action, json_t *expectations)
{
    pt_stage *stage = self->stage;
    pt_text text = {0};
    pt_action_text(stage->context, stage->state, action, &text);
    bool awaited = false;
    size_t index;
    json_t *expect;
    json_array_foreach (expectations, index, expect)
        awaited |= pt_expects_only(stage, expect, pt_text_string(&text));
    pt_text_free(&text);

    json_t *next = json_array_get(self->listed, self->next);
    if (awaited || !next)
        return awaited;
    listed_action listed = read_action(next);
    awaited = is_playable(stage, &listed, &action);
    pt_text_free(&listed.whole);
    return awaited;
}

/* Plays forced actions up to where a position is looked at. `expectations` may be NULL. */
static bool settle(const player *self, json_t *expectations, const pt_node *place)
{
    pt_action action;
    int played = 0;
    while (find_forced(self->stage, &action) && !is_awaited(self, action, expectations) &&
           pt_stage_is_supplied(self->stage, action)) {
        if (!play_forced(self->stage, action, &played, place))
            return false;
    }
    return true;
}

static bool expect_in_step(const player *self, const pt_node *expect)
{
    json_t *expectations = json_pack("[O]", expect->json);
    if (settle(self, expectations, expect))
        pt_expect(self->stage, expect);
    json_decref(expectations);
    if (pt_expects_events(expect->json))
        json_array_clear(self->stage->events);
    return pt_stage_is_sound(self->stage);
}

static bool play_list(player *self, const pt_node *steps);

static bool play_step(player *self, const pt_node *step)
{
    pt_stage *stage = self->stage;
    if (!json_is_object(step->json)) {
        listed_action listed = read_action(step->json);
        bool played = play_listed(stage, &listed, step);
        pt_text_free(&listed.whole);
        self->next++;
        return played;
    }
    pt_node edits = pt_child(step, "state");
    pt_node steps = pt_child(step, "play");
    pt_node expect = pt_child(step, "expect");
    if (edits.json && stage->has_acted && !settle(self, NULL, &edits))
        return false;
    return (!edits.json || pt_edit_position(stage, &edits)) &&
           pt_forced_add(&stage->forced, step, self->layer) && play_list(self, &steps) &&
           (!expect.json || expect_in_step(self, &expect));
}

static bool play_list(player *self, const pt_node *steps)
{
    for (int i = 0; i < pt_list_size(steps); i++) {
        pt_node step = pt_item(steps, i);
        if (!play_step(self, &step))
            return false;
    }
    return true;
}

static void gather_actions(json_t *listed, const pt_node *owner)
{
    pt_node steps = pt_child(owner, "play");
    for (int i = 0; i < pt_list_size(&steps); i++) {
        pt_node step = pt_item(&steps, i);
        if (json_is_object(step.json))
            gather_actions(listed, &step);
        else if (json_array_append(listed, step.json) != 0)
            pt_fail_memory(owner->error);
    }
}

/* The layers' last expectations are all of one position. */
static bool expect_at_end(const player *self)
{
    pt_scenario *scenario = self->stage->scenario;
    json_t *expectations = json_array();
    for (int layer = 0; layer < scenario->layer_count; layer++)
        json_array_append(expectations, pt_scenario_part(scenario, layer, "expect").json);
    pt_node last = pt_scenario_value(scenario, "expect");
    bool settled = settle(self, expectations, &last);
    json_decref(expectations);
    for (int layer = 0; settled && layer < scenario->layer_count; layer++) {
        pt_node expect = pt_scenario_part(scenario, layer, "expect");
        if (expect.json && !pt_failed(&scenario->error))
            pt_expect(self->stage, &expect);
    }
    return pt_stage_is_sound(self->stage);
}

bool pt_play_steps(pt_stage *stage)
{
    pt_scenario *scenario = stage->scenario;
    player self = {.stage = stage, .listed = json_array()};
    for (int layer = 0; layer < scenario->layer_count; layer++)
        gather_actions(self.listed, &scenario->layers[layer].node);
    bool sound = pt_stage_is_sound(stage);
    for (; sound && self.layer < scenario->layer_count; self.layer++) {
        pt_node steps = pt_scenario_part(scenario, self.layer, "play");
        sound = play_list(&self, &steps);
    }
    sound = sound && (!pt_scenario_value(scenario, "expect").json || expect_at_end(&self));
    json_decref(self.listed);
    return sound;
}
