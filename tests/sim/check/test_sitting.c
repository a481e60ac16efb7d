/* Games under the contract go as they would without it, and agents are held to their part. */
#include "agents/seat.h"
#include "tests/support/conformance.h"
#include "tests/support/testing.h"
#include "tests/support/toy_game.h"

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

static void faulty_agents_are_caught(void **unused)
{
    (void)unused;
    pt_rules *rules = toy_rules_create("{}", 2);
    conformance_plan plan = {.rules = rules, .games = 20, .thorough_games = 20};
    plan.agents[1] = &(pt_agent_type){.name = "faulty", .choose = choose_past_the_end};
    pt_error error = conformance_check(&plan, NULL);
    assert_breach(&error, "faulty in seat 2 chooses no legal action");

    plan.agents[1] = &(pt_agent_type){.name = "faulty", .choose = choose_by_peeking};
    error = conformance_check(&plan, NULL);
    assert_breach(&error, "faulty in seat 2 chooses otherwise on the same knowledge");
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

static bool watch(void *user, const pt_sitting *position, pt_error *error)
{
    witness *seen = user;
    seen->positions++;
    seen->games += position->stops;
    seen->turns_played += position->stops ? pt_turn(position->state) : 0;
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
        cmocka_unit_test(faulty_agents_are_caught),
        cmocka_unit_test(callers_see_the_same_games_however_thorough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
