#include "sim/bots/history.h"

#include "tests/support/testing.h"

static void add(pt_history *history, uint64_t game, pt_end end)
{
    pt_history_add(history, &(pt_game_note){.game = game, .end = end, .detail = "why"});
}

static void keeps_the_same_games_in_any_order(void **state)
{
    (void)state;
    /* Every stride visits all of 1 to 30, since 31 is prime. Each game comes twice. */
    for (uint64_t stride = 1; stride < 31; stride++) {
        pt_history history = {0};
        for (uint64_t i = 0; i < 60; i++) {
            uint64_t game = (i % 30 + 1) * stride % 31;
            add(&history, game, game % 7 == 0 ? PT_END_AGENT_CRASH : PT_END_FINISHED);
        }
        for (int i = 0; i < PT_HISTORY_GAMES; i++) {
            assert_int_equal(history.first[i].game, 1 + i);
            assert_int_equal(history.last[i].game, 30 - i);
        }
        assert_int_equal(history.first_forfeit.game, 7);
    }
}

static void forfeits_count_only_once_earlier_games_are_in(void **state)
{
    (void)state;
    pt_history history = {0};
    for (uint64_t game = 2; game <= 20; game++)
        add(&history, game, PT_END_AGENT_TIMEOUT);
    assert_int_equal(pt_history_losing_start(&history, 0), 0);
    assert_int_equal(pt_history_losing_start(&history, 4), 3);
    assert_int_equal(pt_history_losing_start(&history, 20), PT_HISTORY_GAMES);
    add(&history, 1, PT_END_TURN_LIMIT);
    assert_int_equal(pt_history_losing_start(&history, 20), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_same_games_in_any_order),
        cmocka_unit_test(forfeits_count_only_once_earlier_games_are_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
