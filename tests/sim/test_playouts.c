#include "engine/playout.h"

#include "tests/agents/seated.h"
#include "tests/sim/same_result.h"
#include "tests/sim/toy_match.h"

/* Returns a bit for each way in which a game ended. */
static unsigned compare_with_single_steps(const pt_match *match, uint64_t games)
{
    pt_error error = {0};
    pt_table *whole = pt_table_create(match, &error);
    pt_table *stepped = pt_table_create(match, &error);
    assert_no_error(&error);
    unsigned ends = 0;
    for (uint64_t game = 1; game <= games; game++) {
        pt_table_start(stepped, game, game);
        while (pt_table_step(stepped))
            continue;
        pt_table_start(whole, game, game);
        /* As after an opening, or a save. */
        if (game % 2 == 0)
            assert_true(pt_table_step(whole));
        assert_true(pt_table_play(whole, NULL));
        assert_same_result(match->rules, &whole->result, &stepped->result);
        assert_int_equal(whole->result.options, stepped->result.options);
        assert_int_equal(pt_hash(whole->context, whole->state),
                         pt_hash(stepped->context, stepped->state));
        assert_memory_equal(&whole->players[1].rng, &stepped->players[1].rng, sizeof(pt_rng));
        ends |= 1U << whole->result.outcome.end;
    }
    pt_table_destroy(whole);
    pt_table_destroy(stepped);
    return ends;
}

static void compare_up_to_each_limit(pt_match *match, int limit)
{
    assert_int_equal(compare_with_single_steps(match, 500), 1U << PT_END_FINISHED);
    match->max_turns = limit;
    assert_true(compare_with_single_steps(match, 100) & 1U << PT_END_TURN_LIMIT);
    match->max_actions = limit - 1;
    assert_true(compare_with_single_steps(match, 100) & 1U << PT_END_ACTION_LIMIT);
}

static void a_playout_is_the_game_of_single_steps(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("random", "random", "random"));
    compare_up_to_each_limit(&match, 6);
    pt_match_free(&match);
}

static void so_is_one_that_a_game_has_compiled(void **state)
{
    (void)state;
    seated game;
    seated_open(&game, "connect4", NULL, PT_WORDS("random", "random"));
    compare_up_to_each_limit(&game.match, 20);
    seated_close(&game);
}

/* Folds in all that a log's recorder reads at a decision. */
static void fold_decision(void *user, const pt_table *table, pt_action action, int options)
{
    uint64_t *seen = user;
    if (options == 1)
        return;
    *seen = pt_mix(pt_mix(*seen, action), table->result.decisions);
    *seen = pt_mix(*seen, pt_hash(table->context, table->state));
}

static uint64_t watch_a_game(pt_table *table, uint64_t game, bool decisions_only)
{
    uint64_t seen = 0;
    pt_watcher watcher = {.action = fold_decision, .user = &seen, .decisions_only = decisions_only};
    table->watcher = &watcher;
    pt_table_start(table, game, game);
    assert_true(pt_table_play(table, NULL));
    table->watcher = NULL;
    return seen;
}

static void a_watcher_of_decisions_sees_each_one(void **state)
{
    (void)state;
    seated game;
    seated_open(&game, "talisman", NULL, PT_WORDS("random", "random", "random"));
    compare_with_single_steps(&game.match, 10);
    for (uint64_t number = 1; number <= 10; number++) {
        uint64_t in_playout = watch_a_game(game.table, number, true);
        assert_int_not_equal(in_playout, 0);
        assert_int_equal(in_playout, watch_a_game(game.table, number, false));
    }
    seated_close(&game);
}

static void a_seat_with_no_action_ends_it(void **state)
{
    (void)state;
    pt_match match = toy_match("faulty", "'goal': 300", PT_WORDS("random", "random"));
    assert_true(compare_with_single_steps(&match, 20) & 1U << PT_END_RULES_ERROR);
    pt_match_free(&match);
}

static void a_stop_abandons_it(void **state)
{
    (void)state;
    seated game;
    seated_open(&game, "connect4", NULL, PT_WORDS("random", "random"));
    const atomic_bool stop = true;
    assert_false(pt_table_play(game.table, &stop));
    assert_int_equal(game.table->result.steps, 0);
    seated_close(&game);
}

static void an_imagined_game_draws_every_action_from_one_stream(void **state)
{
    (void)state;
    seated game;
    seated_open(&game, "connect4", NULL, PT_WORDS("random", "random"));
    pt_table *table = game.table;
    for (int last_turn = 1; last_turn <= 200; last_turn++) {
        pt_playout playout = {.actions = table->actions,
                              .last_turn = last_turn,
                              .steps_left = 1000,
                              .rng = pt_rng_seeded(7, (uint64_t)last_turn)};
        pt_rng rng = playout.rng;
        pt_table_deal(table, NULL);
        pt_play_out(table->context, table->state, &playout);
        uint64_t reached = pt_hash(table->context, table->state);

        pt_table_deal(table, NULL);
        int steps = 0;
        for (; steps < last_turn && pt_who(table->state) != PT_OVER; steps++) {
            int count = pt_actions(table->context, table->state, table->actions);
            pt_action action = table->actions[pt_rng_below(&rng, (uint32_t)count)];
            pt_apply(table->context, table->state, action, NULL, NULL);
        }
        assert_int_equal(reached, pt_hash(table->context, table->state));
        assert_int_equal(playout.steps_left, 1000 - steps);
    }
    seated_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_playout_is_the_game_of_single_steps),
        scratch_test(so_is_one_that_a_game_has_compiled),
        scratch_test(a_watcher_of_decisions_sees_each_one),
        scratch_test(a_seat_with_no_action_ends_it),
        scratch_test(a_stop_abandons_it),
        scratch_test(an_imagined_game_draws_every_action_from_one_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
