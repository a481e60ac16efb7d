#include "sim/scenario/retell.h"

#include "sim/cli/match_flags.h"
#include "sim/scenario/changes.h"
#include "sim/scenario/events.h"
#include "sim/scenario/view.h"

typedef struct {
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    json_t *dice; /* these two of the step under way */
    json_t *cards;
    json_t *events;
    json_t *steps;
} teller;

static int note_die(void *user, pt_chance *chance, int seat, int sides)
{
    teller *self = user;
    int face = pt_chance_own_die(chance, seat, sides);
    json_array_append_new(self->dice, json_integer(face));
    return face;
}

static int note_card(void *user, pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    teller *self = user;
    int card = pt_chance_own_draw(chance, deck, pile);
    pt_text name = {0};
    pt_forced_add_card_name(&name, &self->context->rules->decks[deck], pile, card);
    json_array_append_new(self->cards, json_string(pt_text_string(&name)));
    pt_text_free(&name);
    return card;
}

/* A cause and an audience are left out: they seldom matter, and the story of a failure has them. */
static void note_event(void *user, const pt_event *event)
{
    teller *self = user;
    const pt_rules *rules = self->context->rules;
    if (event->stand_in)
        return;
    json_t *json = pt_event_json(rules, event);
    json_object_del(json, "cause");
    json_object_del(json, "audience");
    pt_text text = {0};
    pt_event_add_pattern(&text, json, rules->seats);
    json_array_append_new(self->events, json_string(pt_text_string(&text)));
    pt_text_free(&text);
    json_decref(json);
}

static json_t *unless_empty(json_t *list)
{
    return json_array_size(list) > 0 ? json_copy(list) : NULL;
}

static bool tell_step(teller *self, pt_action action, const pt_sink *sink, pt_error *error)
{
    if (!pt_is_legal(self->context, self->state, action))
        return pt_fail(error, "action %zu of the scenario is not legal when it is played again",
                       json_array_size(self->steps) + 1);
    pt_text text = {0};
    pt_text_printf(&text, "%d: ", pt_who(self->state) + 1);
    pt_action_text(self->context, self->state, action, &text);
    json_t *step = pt_argument_json(pt_text_string(&text));
    pt_text_free(&text);

    json_array_clear(self->dice);
    json_array_clear(self->cards);
    pt_apply(self->context, self->state, action, self->chance, sink);
    if (json_array_size(self->dice) + json_array_size(self->cards) > 0)
        step = json_pack("{so* so* so}", "dice", unless_empty(self->dice), "cards",
                         unless_empty(self->cards), "play", step);
    return json_array_append_new(self->steps, step) == 0 || pt_fail_memory(error);
}

static bool is_plain(json_t *value)
{
    size_t index;
    json_t *item;
    json_array_foreach (value, index, item) {
        if (json_is_object(item) || json_is_array(item))
            return false;
    }
    return !json_is_object(value) && !json_is_null(value);
}

/* Only plain values are kept: the rest is the machinery of rules under way, and long. */
static json_t *plain_changes(teller *self, json_t *before)
{
    json_t *after = pt_save(self->context, self->state);
    json_t *changes = pt_changes(before, after);
    json_decref(after);
    const char *path;
    json_t *value;
    void *next;
    json_object_foreach_safe (changes, next, path, value) {
        if (!is_plain(value))
            json_object_del(changes, path);
    }
    if (json_object_size(changes) > 0)
        return changes;
    json_decref(changes);
    return NULL;
}

static json_t *what_happened(teller *self, json_t *before)
{
    bool is_over = pt_who(self->state) == PT_OVER;
    json_t *legal = json_array_size(self->steps) == 0 && !is_over
                        ? pt_view_of(self->context, self->state, PT_VIEW_ACTIONS)
                        : NULL;
    return json_pack(
        "{so* so* so so*}", "events", unless_empty(self->events), "state",
        plain_changes(self, before), is_over ? "outcome" : "to_act",
        pt_view_of(self->context, self->state, is_over ? PT_VIEW_OUTCOME : PT_VIEW_MOVER), "legal",
        legal);
}

static bool begin(teller *self, const pt_scenario_draft *draft, pt_error *error)
{
    if (!draft->state) {
        pt_chance_seed(self->chance, draft->seed, draft->deal);
        pt_start(self->context, self->state, self->chance, NULL);
        return true;
    }
    pt_state_copy(self->context, self->state, draft->state);
    json_t *streams = pt_chance_save(draft->chance);
    bool loaded = streams ? pt_chance_load(self->chance, streams, error) : pt_fail_memory(error);
    json_decref(streams);
    return loaded;
}

static bool tell_all(teller *self, const pt_scenario_draft *draft, json_t *scenario,
                     pt_error *error)
{
    pt_dealer dealer = {.die = note_die, .draw = note_card, .user = self};
    pt_sink sink = {.event = draft->expect ? NULL : note_event, .user = self};
    json_t *before = draft->expect ? NULL : pt_save(self->context, self->state);
    pt_chance_set_dealer(self->chance, &dealer);
    for (int i = 0; i < draft->action_count && !pt_failed(error); i++)
        tell_step(self, draft->actions[i], &sink, error);
    pt_chance_set_dealer(self->chance, NULL);

    bool ends_forced = pt_actions(self->context, self->state, self->context->scratch) == 1;
    json_t *parts =
        json_pack("{so* so* so}", "skip_forced", ends_forced ? json_false() : NULL, "play",
                  unless_empty(self->steps), "expect",
                  draft->expect ? json_incref(draft->expect) : what_happened(self, before));
    json_decref(before);
    return (json_object_update_new(scenario, parts) == 0 || pt_fail_memory(error)) &&
           !pt_failed(error);
}

bool pt_retell(const pt_scenario_draft *draft, json_t *scenario, pt_error *error)
{
    teller self = {
        .context = draft->context,
        .state = pt_state_create(draft->context),
        .chance = pt_rules_create_chance(draft->context->rules),
        .dice = json_array(),
        .cards = json_array(),
        .events = json_array(),
        .steps = json_array(),
    };
    bool ready = self.state && self.chance && self.dice && self.cards && self.events && self.steps;
    bool done = (ready || pt_fail_memory(error)) && begin(&self, draft, error) &&
                tell_all(&self, draft, scenario, error);
    json_decref(self.dice);
    json_decref(self.cards);
    json_decref(self.events);
    json_decref(self.steps);
    pt_chance_destroy(self.chance);
    pt_state_destroy(self.context, self.state);
    return done;
}
