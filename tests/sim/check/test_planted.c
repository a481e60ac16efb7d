/* The toy game keeps the contract, and the conformance check catches each fault planted in it. */
#include "agents/seat.h"
#include "tests/support/conformance.h"
#include "tests/support/testing.h"
#include "tests/support/toy_game.h"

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

static int actions_by_secret(pt_context *context, const pt_state *state, pt_action *out)
{
    int count = pt_toy_game.actions(context, state, out);
    bool first_card_in_pile = ((const toy_state *)state)->places[0] == TOY_IN_PILE;
    return count > 1 && first_card_in_pile ? count - 1 : count;
}

static void one_text_for_cards(pt_context *context, const pt_state *state, pt_action action,
                               pt_text *out)
{
    pt_toy_game.action_text(context, state, action > TOY_PLAY ? TOY_PLAY : action, out);
}

/* Faults in playing. */

static void start_keeping_last_game(pt_context *context, pt_state *state, pt_chance *chance,
                                    const pt_sink *sink)
{
    int position = ((toy_state *)state)->runners[0].position;
    pt_toy_game.start(context, state, chance, sink);
    ((toy_state *)state)->runners[0].position = position / 2;
}

static void apply_losing_the_hands(pt_context *context, pt_state *state, pt_action action,
                                   pt_chance *chance, const pt_sink *sink)
{
    pt_toy_game.apply(context, state, action, chance, sink);
    memset(((toy_state *)state)->places, TOY_IN_PILE, TOY_MAX_CARDS);
}

static void apply_rolling_for_sink(pt_context *context, pt_state *state, pt_action action,
                                   pt_chance *chance, const pt_sink *sink)
{
    if (sink)
        pt_chance_die(chance, 0, 6);
    pt_toy_game.apply(context, state, action, chance, sink);
}

static void apply_nothing(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                          const pt_sink *sink)
{
    if (state->round < 2)
        pt_toy_game.apply(context, state, action, chance, sink);
}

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

/* Faults in keeping secrets. */

static void sample_the_truth(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                             pt_state *out)
{
    (void)seat;
    (void)rng;
    pt_state_copy(context, out, state);
}

static void sample_for_next_seat(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                                 pt_state *out)
{
    pt_toy_game.sample(context, state, (seat + 1) % context->rules->seats, rng, out);
}

static void sample_without_dealing(pt_context *context, const pt_state *state, int seat,
                                   pt_rng *rng, pt_state *out)
{
    (void)rng;
    pt_toy_game.conceal(context, state, seat, out);
}

static json_t *observe_everything(pt_context *context, const pt_state *state, int seat)
{
    (void)seat;
    return pt_toy_game.save(context, state);
}

static void conceal_nothing(pt_context *context, const pt_state *state, int seat, pt_state *out)
{
    (void)seat;
    pt_state_copy(context, out, state);
}

/* Faults in agents. */

static int choose_past_the_end(void *self, const pt_decision *decision)
{
    (void)self;
    return decision->count;
}

static int choose_by_peeking(void *self, const pt_decision *decision)
{
    (void)self;
    uint64_t secret = pt_hash(decision->knowledge->context, decision->knowledge->state);
    return (int)(secret % (uint64_t)decision->count);
}

static int choose_to_roll(void *self, const pt_decision *decision)
{
    (void)self;
    assert_int_equal(decision->actions[0], TOY_ROLL);
    return 0;
}

static void assert_breach(const pt_error *error, const char *breach)
{
    if (!pt_failed(error) || !strstr(error->message, breach))
        fail_msg("expected the breach \"%s\", found \"%s\"", breach, error->message);
}

static void assert_caught(const pt_game *game, int thorough_games, const char *breach)
{
    pt_rules *rules = toy_rules_create("{}", 3);
    rules->game = game;
    conformance_plan plan = {.rules = rules, .games = 20, .thorough_games = thorough_games};
    pt_error error = conformance_check(&plan, NULL);
    pt_rules_destroy(rules);
    assert_breach(&error, breach);
}

#define ASSERT_CAUGHT(function, fault, thorough_games, breach) \
    do {                                                       \
        pt_game faulty = pt_toy_game;                          \
        faulty.function = fault;                               \
        assert_caught(&faulty, thorough_games, breach);        \
    } while (0)

static void cheap_checks_catch_planted_faults(void **unused)
{
    (void)unused;
    ASSERT_CAUGHT(actions, no_actions_in_round_3, 0, "no legal action");
    ASSERT_CAUGHT(actions, repeated_action, 0, "game 1, step 0: two actions have the id 1");
    ASSERT_CAUGHT(start, start_keeping_last_game, 0, "game 2, step 0: the game goes otherwise");
    ASSERT_CAUGHT(apply, apply_losing_the_hands, 0, "cards, not");
    ASSERT_CAUGHT(apply, apply_rolling_for_sink, 0, "goes otherwise without a sink");
    ASSERT_CAUGHT(apply, apply_nothing, 0, "turn 4 never ends");
    ASSERT_CAUGHT(start, start_without_cause, 0, "has no cause");
    ASSERT_CAUGHT(start, start_without_audience, 0, "has no audience");
    ASSERT_CAUGHT(start, start_drawing_nothing, 0, "a draw's seat, card or round");
    ASSERT_CAUGHT(start, start_drawing_a_rule, 0, "that was drawn is no deck");
    ASSERT_CAUGHT(start, start_counting_nowhere, 0, "a count's seat, number or place");
    ASSERT_CAUGHT(start, start_with_a_spare_place, 0, "but their places add up to");
    ASSERT_CAUGHT(outcome, uneven_outcome, 0, "no even share");
    ASSERT_CAUGHT(outcome, broken_outcome, 0, "the rules broke down: too many cards");
    ASSERT_CAUGHT(facts, unknown_role, 0, "role is out of range");
}

static void costly_checks_catch_planted_faults(void **unused)
{
    (void)unused;
    ASSERT_CAUGHT(action_text, one_text_for_cards, 20, "share the text \"play hop\"");
    ASSERT_CAUGHT(evaluate, standing_above_one, 20, "seat 2's standing");
    ASSERT_CAUGHT(save, save_without_fall, 20, "a loaded state has another hash");
    ASSERT_CAUGHT(save, save_without_turn, 20, "a saved state does not load: turn: missing");
    ASSERT_CAUGHT(load, load_without_stumbles, 20, "a loaded state saves differently");
    ASSERT_CAUGHT(actions, actions_by_secret, 20, "legal actions");
    ASSERT_CAUGHT(sample, sample_the_truth, 20, "a sample depends on what seat");
    ASSERT_CAUGHT(sample, sample_for_next_seat, 20, "a sample ");
    ASSERT_CAUGHT(sample, sample_without_dealing, 20, "in a sample for seat");
    ASSERT_CAUGHT(observe, observe_everything, 20, "'s observation");
    ASSERT_CAUGHT(conceal, conceal_nothing, 20, "'s concealed state");
}

static void faulty_agents_are_caught(void **unused)
{
    (void)unused;
    pt_rules *rules = toy_rules_create("{}", 2);
    conformance_plan plan = {.rules = rules, .games = 20, .thorough_games = 20};
    plan.agents[1] = &(pt_agent_type){.name = "faulty", .choose = choose_past_the_end};
    pt_error error = conformance_check(&plan, NULL);
    assert_breach(&error, "seat 2's agent chose index 3 among 3 actions");

    plan.agents[1] = &(pt_agent_type){.name = "faulty", .choose = choose_by_peeking};
    error = conformance_check(&plan, NULL);
    assert_breach(&error, "seat 2's agent chose otherwise on the same knowledge");
    pt_rules_destroy(rules);
}

static void toy_game_conforms_at_each_seat_count(void **unused)
{
    (void)unused;
    for (int seats = 2; seats <= TOY_MAX_SEATS; seats++) {
        pt_rules *rules = toy_rules_create("{}", seats);
        conformance_plan plan = {
            .rules = rules, .seed = 7, .games = 500, .thorough_games = 5, .spot_interval = 200};
        plan.agents[1] = &(pt_agent_type){.name = "roller", .choose = choose_to_roll};
        conformance_tally tally;
        pt_error error = conformance_check(&plan, &tally);
        assert_no_error(&error);
        assert_int_equal(tally.finished, 500);
        assert_true(tally.resampled > 0);
        /* Never waiting beats playing at random. */
        assert_true(tally.wins[1] > tally.wins[0]);
        pt_rules_destroy(rules);
    }
}

typedef struct {
    int positions;
    int games;
    int turns_heard;
    int turns_played;
    uint64_t digest;
} witness;

static void count_turn(void *user, const pt_event *event)
{
    ((witness *)user)->turns_heard += event->type == 0;
}

static bool watch(void *user, const conformance_position *position, pt_error *error)
{
    witness *seen = user;
    seen->positions++;
    seen->games += position->last;
    seen->turns_played += position->last ? pt_turn(position->state) : 0;
    seen->digest = pt_mix(seen->digest, pt_hash(position->context, position->state));
    return position->game < 11 || pt_fail(error, "enough");
}

static void callers_see_the_same_games_however_thorough(void **unused)
{
    (void)unused;
    pt_rules *rules = toy_rules_create("{'goal': 1000}", 2);
    witness seen[2] = {0};
    for (int thorough = 0; thorough < 2; thorough++) {
        pt_sink sink = {.event = count_turn, .user = &seen[thorough]};
        conformance_plan plan = {.rules = rules, .games = 20, .turn_limit = 30, .sink = &sink};
        plan.thorough_games = 20 * thorough;
        plan.hook = watch;
        plan.user = &seen[thorough];
        conformance_tally tally;
        pt_error error = conformance_check(&plan, &tally);
        assert_string_equal(error.message, "2 seats, seed 0, game 11, step 0: enough");
        assert_int_equal(tally.finished, 0);
        assert_int_equal(seen[thorough].games, 10);
        assert_int_equal(seen[thorough].positions, tally.steps + 11);
        assert_int_equal(tally.costly_positions, thorough ? tally.steps + 11 : 0);
        assert_int_equal(seen[thorough].turns_played, 10 * 31);
        assert_int_equal(seen[thorough].turns_heard, 10 * 31 + 1);
    }
    assert_int_equal(seen[0].digest, seen[1].digest);
    pt_rules_destroy(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(toy_game_conforms_at_each_seat_count),
        cmocka_unit_test(cheap_checks_catch_planted_faults),
        cmocka_unit_test(costly_checks_catch_planted_faults),
        cmocka_unit_test(faulty_agents_are_caught),
        cmocka_unit_test(callers_see_the_same_games_however_thorough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
