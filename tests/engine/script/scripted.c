#include "tests/engine/script/scripted.h"

#include "agents/options.h"
#include "agents/random.h"
#include "agents/search/mcts.h"
#include "engine/path.h"
#include "tests/support/conformance.h"

#include <stdio.h>
#include <stdlib.h>

const pt_agent_type scripted_mcts = PT_MCTS_AGENT(10, 0.7, 0, PT_MCTS_FOR_WINS, &pt_random_agent);

static void swap_quotes(char *text, char from, char to)
{
    for (char *quote = strchr(text, from); quote; quote = strchr(quote + 1, from))
        *quote = to;
}

static const char *find_file(const script_plan *plan, const char *name, pt_error *error)
{
    for (const char *const *file = plan->files; file && *file; file += 2) {
        if (strcmp(file[0], name) == 0)
            return file[1];
    }
    pt_fail(error, "there is no %s", name);
    return NULL;
}

static bool find_module(void *user, const char *name, const char *from, pt_text *file,
                        pt_text *text, pt_error *error)
{
    (void)from;
    const script_plan *plan = user;
    pt_text_printf(file, "%s.lua", name ? name : "game");
    const char *source = name ? find_file(plan, pt_text_string(file), error) : plan->source;
    if (source)
        pt_text_add(text, source);
    return source != NULL;
}

/* A test's sheet is already JSON. */
static json_t *find_sheet(void *user, const char *name, const char *from, pt_error *error)
{
    (void)from;
    const char *text = find_file(user, name, error);
    return text ? parse_test_json(text) : NULL;
}

bool scripted_try(scripted *self, script_plan plan, pt_error *error)
{
    pt_script_finder finder = {find_module, find_sheet, &plan};
    *self = (scripted){.script = pt_script_describe(&finder, NULL, error)};
    if (!self->script)
        return false;
    json_t *pack = json_deep_copy(self->script->pack);
    if (plan.settings)
        json_object_update_new(pack, parse_test_json(plan.settings));
    const pt_game *game = &self->script->game;
    self->rules =
        pt_rules_compile(game, pack, plan.seats ? plan.seats : game->default_seats, error);
    json_decref(pack);
    if (!self->rules) {
        pt_script_destroy(self->script);
        return false;
    }
    if (plan.budget)
        pt_script_interpret(self->rules, plan.budget);
    self->context = pt_context_create(self->rules);
    assert_non_null(self->context);
    self->state = pt_state_create(self->context);
    self->spare = pt_state_create(self->context);
    self->chance = pt_rules_create_chance(self->rules);
    return true;
}

static void assert_sound(const scripted *self)
{
    if (pt_script_failure(self->context))
        fail_msg("%s", pt_script_failure(self->context));
}

scripted scripted_open(script_plan plan)
{
    scripted self;
    pt_error error = {0};
    if (!scripted_try(&self, plan, &error)) {
        assert_no_error(&error);
        abort();
    }
    scripted_start(&self, 1);
    assert_sound(&self);
    return self;
}

scripted scripted_game(const char *source)
{
    return scripted_open((script_plan){.source = source});
}

void scripted_close(scripted *self)
{
    pt_text_free(&self->story);
    pt_text_free(&self->text);
    pt_chance_destroy(self->chance);
    pt_state_destroy(self->context, self->spare);
    pt_state_destroy(self->context, self->state);
    pt_context_destroy(self->context);
    pt_rules_destroy(self->rules);
    pt_script_destroy(self->script);
}

static void tell(void *user, const pt_event *event)
{
    scripted *self = user;
    if (event->stand_in)
        return;
    pt_event_text(self->rules, event, &self->story);
    pt_text_add_char(&self->story, '\n');
}

void scripted_start(scripted *self, uint64_t deal)
{
    pt_sink sink = {.event = tell, .user = self};
    pt_chance_seed(self->chance, 1, deal);
    pt_start(self->context, self->state, self->chance, &sink);
}

void scripted_play(scripted *self, const char *text)
{
    pt_sink sink = {.event = tell, .user = self};
    pt_error error = {0};
    pt_action action = 0;
    pt_action_parse(self->context, self->state, text, &action, &error);
    assert_no_error(&error);
    pt_apply(self->context, self->state, action, self->chance, &sink);
    assert_sound(self);
}

uint64_t scripted_play_out(scripted *self, pt_state *state, pt_rng *rng, int most)
{
    uint64_t digest = 0;
    pt_action *actions = self->context->scratch;
    for (int step = 0; step < most && pt_who(state) != PT_OVER; step++) {
        int count = pt_actions(self->context, state, actions);
        pt_action action = actions[pt_rng_below(rng, (uint32_t)count)];
        pt_apply(self->context, state, action, self->chance, NULL);
        digest = pt_mix(pt_mix(digest, action), pt_hash(self->context, state));
    }
    return digest;
}

const char *scripted_actions(scripted *self, const pt_state *state)
{
    pt_action *actions = self->context->scratch;
    int count = pt_actions(self->context, state, actions);
    pt_text_clear(&self->text);
    for (int i = 0; i < count; i++) {
        pt_text_add(&self->text, i > 0 ? "," : "");
        pt_action_text(self->context, state, actions[i], &self->text);
    }
    return pt_text_string(&self->text);
}

const char *scripted_choice(scripted *self, const pt_agent_type *type, const char *options)
{
    pt_error error = {0};
    pt_options parsed;
    pt_options_parse(type, options, &parsed, &error);
    void *agent = type->create(self->context, &parsed, &error);
    assert_no_error(&error);
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_action actions[256];
    pt_decision decision = {.actions = actions, .rng = &rng};
    decision.count = pt_actions(self->context, self->state, actions);
    int choice = pt_seat_ask(type, agent, self->context, self->state, decision);
    type->destroy(agent);
    assert_in_range(choice, 0, decision.count - 1);
    pt_text_clear(&self->text);
    pt_action_text(self->context, self->state, actions[choice], &self->text);
    return pt_text_string(&self->text);
}

/* Takes `root`. An empty path is all of it, and one that leads nowhere gives "nothing". */
static const char *text_at(scripted *self, json_t *root, const char *path)
{
    pt_error error = {0};
    json_t *value = *path ? pt_path_get(root, path, &error) : root;
    char *text = value ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY) : strdup("nothing");
    swap_quotes(text, '"', '\'');
    pt_text_clear(&self->text);
    pt_text_add(&self->text, text);
    free(text);
    json_decref(root);
    return pt_text_string(&self->text);
}

const char *scripted_get(scripted *self, const pt_state *state, const char *path)
{
    return text_at(self, pt_save(self->context, state), path);
}

const char *scripted_seen(scripted *self, int seat, const char *path)
{
    return text_at(self, pt_observe(self->context, self->state, seat - 1), path);
}

pt_error scripted_edit(scripted *self, const char *const *edits)
{
    pt_error error = {0};
    json_t *saved = pt_save(self->context, self->state);
    for (; *edits; edits += 2) {
        json_t *value = parse_test_json(edits[1]);
        pt_path_set(saved, edits[0], value, &error);
        json_decref(value);
    }
    assert_no_error(&error);
    pt_load(self->context, saved, self->state, &error);
    json_decref(saved);
    return error;
}

/* Asks all that a command would. */
static void exercise(scripted *self)
{
    pt_rng rng = pt_rng_seeded(1, 1);
    double standings[PT_MAX_SEATS];
    scripted_start(self, 1);
    for (int step = 0; step < 20 && pt_who(self->state) != PT_OVER; step++) {
        scripted_actions(self, self->state);
        pt_evaluate(self->context, self->state, standings);
        pt_sample(self->context, self->state, 0, &rng, self->spare);
        json_decref(pt_save(self->context, self->state));
        scripted_play_out(self, self->state, &rng, 1);
    }
    pt_facts facts = {0};
    pt_facts_of(self->context, self->state, 0, &facts);
}

const char *script_failure(script_plan plan)
{
    static char message[4096];
    scripted self;
    pt_error error = {0};
    if (!scripted_try(&self, plan, &error)) {
        snprintf(message, sizeof message, "%s%s%s", error.path, *error.path ? ": " : "",
                 error.message);
        return message;
    }
    exercise(&self);
    const char *failure = pt_script_failure(self.context);
    snprintf(message, sizeof message, "%s", failure ? failure : "");
    scripted_close(&self);
    return message;
}

void scripted_conform(const scripted *self, int games, const pt_agent_type *agent)
{
    conformance_plan plan = {
        .rules = self->rules,
        .agents = {agent},
        .games = games,
        .thorough_games = games,
    };
    conformance_tally tally;
    pt_error error = conformance_check(&plan, &tally);
    assert_no_error(&error);
    assert_int_equal(tally.finished, games);
    assert_true((tally.resampled == 0) == self->rules->no_secrets);
}
