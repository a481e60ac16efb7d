/* A check finds each fault that is planted in the toy game, and shrinks it to a scenario. */
#include "tests/sim/check/planted.h"

/* Faults in listing actions. */

static int no_actions_in_round_3(pt_context *context, const pt_state *state, pt_action *out)
{
    return state->round == 3 ? 0 : pt_toy_game.actions(context, state, out);
}

static int repeated_action(pt_context *context, const pt_state *state, pt_action *out)
{
    int count = pt_toy_game.actions(context, state, out);
    out[count - 1] = out[0];
    return count;
}

static void one_text_for_cards(pt_context *context, const pt_state *state, pt_action action,
                               pt_text *out)
{
    pt_toy_game.action_text(context, state, action > TOY_PLAY ? TOY_PLAY : action, out);
}

/* Faults in reports. */

static void start_without_cause(pt_context *context, pt_state *state, pt_chance *chance,
                                const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->event(sink->user, &(pt_event){.audience = 1});
}

static void start_without_audience(pt_context *context, pt_state *state, pt_chance *chance,
                                   const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->event(sink->user, &(pt_event){.cause = 1});
}

static void start_drawing_nothing(pt_context *context, pt_state *state, pt_chance *chance,
                                  const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->draw(sink->user, 0, 0, 1);
}

static void start_drawing_a_rule(pt_context *context, pt_state *state, pt_chance *chance,
                                 const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->draw(sink->user, 0, 1, 1);
}

static void start_counting_nowhere(pt_context *context, pt_state *state, pt_chance *chance,
                                   const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->count(sink->user, 0, 0, 0);
}

static void start_with_a_spare_place(pt_context *context, pt_state *state, pt_chance *chance,
                                     const pt_sink *sink)
{
    pt_toy_game.start(context, state, chance, sink);
    if (sink)
        sink->count(sink->user, 0, 0, 1);
}

static void apply_losing_the_hands(pt_context *context, pt_state *state, pt_action action,
                                   pt_chance *chance, const pt_sink *sink)
{
    pt_toy_game.apply(context, state, action, chance, sink);
    memset(((toy_state *)state)->places, TOY_IN_PILE, TOY_MAX_CARDS);
}

/* Faults in what is told about a state. */

static void uneven_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    pt_toy_game.outcome(context, state, out);
    out->wins[0] = PT_WIN - 1;
}

static void broken_outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    pt_toy_game.outcome(context, state, out);
    out->end = PT_END_RULES_ERROR;
    out->fault = "too many cards";
}

static void unknown_role(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    pt_toy_game.facts(context, state, seat, out);
    out->categories[0] = TOY_ROLES;
}

static void standing_above_one(pt_context *context, const pt_state *state, double *standings)
{
    pt_toy_game.evaluate(context, state, standings);
    standings[1] += 1;
}

/* Faults in saving. */

static json_t *save_without_fall(pt_context *context, const pt_state *state)
{
    json_t *saved = pt_toy_game.save(context, state);
    json_object_del(saved, "fallen");
    return saved;
}

static json_t *save_without_turn(pt_context *context, const pt_state *state)
{
    json_t *saved = pt_toy_game.save(context, state);
    json_object_del(saved, "turn");
    return saved;
}

/* Stumbles are not in the hash. */
static bool load_without_stumbles(pt_context *context, json_t *saved, pt_state *state,
                                  pt_error *error)
{
    bool loaded = pt_toy_game.load(context, saved, state, error);
    ((toy_state *)state)->runners[0].stumbles = 0;
    return loaded;
}

static bool load_without_fall(pt_context *context, json_t *saved, pt_state *state, pt_error *error)
{
    bool loaded = pt_toy_game.load(context, saved, state, error);
    ((toy_state *)state)->fallen = 0;
    return loaded;
}

/* Copies then leave out the places of the cards. */
static bool compile_too_small(pt_rules *rules, json_t *pack, pt_error *error)
{
    bool compiled = pt_toy_game.compile(rules, pack, error);
    rules->state_size = offsetof(toy_state, places);
    return compiled;
}

static void faults_in_actions_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(actions, no_actions_in_round_3, "actions", "no legal action");
    ASSERT_FOUND(actions, repeated_action, "actions", "two actions have the id 1");
    ASSERT_FOUND(action_text, one_text_for_cards, "texts", "share the text \"play hop\"");
}

static void faults_in_copying_and_saving_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(compile, compile_too_small, "saving", "a copy differs at places.");
    ASSERT_FOUND(save, save_without_fall, "saving", "a loaded state has another hash");
    ASSERT_FOUND(load, load_without_fall, "saving", "a loaded state differs at fallen");
    ASSERT_FOUND(load, load_without_stumbles, "saving", "differs at seats.1.stumbles");
    ASSERT_FOUND(save, save_without_turn, "saving", "does not load: turn: missing");
}

static void faults_in_outcomes_and_invariants_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(outcome, uneven_outcome, "outcome", "no even share");
    ASSERT_FOUND(evaluate, standing_above_one, "outcome", "seat 2's standing");
    ASSERT_FOUND(outcome, broken_outcome, "rules_error", "too many cards");
    ASSERT_FOUND(apply, apply_losing_the_hands, "invariants", "cards, not");
}

static void faults_in_reports_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND(start, start_without_cause, "reports", "has no cause");
    ASSERT_FOUND(start, start_without_audience, "reports", "has no audience");
    ASSERT_FOUND(start, start_drawing_nothing, "reports", "a draw's seat, card or round");
    ASSERT_FOUND(start, start_drawing_a_rule, "reports", "that was drawn is no deck");
    ASSERT_FOUND(start, start_counting_nowhere, "reports", "a count's seat, number or place");
    ASSERT_FOUND(start, start_with_a_spare_place, "reports", "but their places add up to");
    ASSERT_FOUND(facts, unknown_role, "reports", "role is out of range");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(faults_in_actions_are_found),
        scratch_test(faults_in_copying_and_saving_are_found),
        scratch_test(faults_in_outcomes_and_invariants_are_found),
        scratch_test(faults_in_reports_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
