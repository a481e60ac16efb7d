/* The default agents of the shipped Lua games. Each rates its choices by the rules, so a change
 * that blinds one shows as games lost to random play. */
#include "tests/e2e/shell.h"

static double win_rate_against_random(const char *game, const char *agent, int games)
{
    pt_text command = {0};
    pt_text_printf(&command,
                   "playtest run %s --agent %s --agent random --games %d --seed 1 --threads 1 "
                   "--log none --json",
                   game, agent, games);
    json_t *first =
        json_array_get(value_at(parse_strict(succeed(keep_text(&command))), "agents"), 0);
    assert_string_equal(json_string_value(value_at(first, "name")), agent);
    return json_number_value(value_at(first, "win_rate"));
}

/* An agent that is no better than random wins 18 of 20 once in 5,000 seeds. */
static void each_default_agent_beats_random_play(void **state)
{
    (void)state;
    assert_true(win_rate_against_random("carcassonne", "builder", 20) >= 0.9);
    assert_true(win_rate_against_random("dots", "hunter", 20) >= 0.9);
    assert_true(win_rate_against_random("filler", "grabber", 20) >= 0.9);
    assert_true(win_rate_against_random("splut", "thrower", 20) >= 0.9);
}

/* Luck decides much of a match. Even play wins 60% of 200 once in 350 seeds. */
static void heavy_beats_random_play_at_dominoes(void **state)
{
    (void)state;
    assert_true(win_rate_against_random("dominoes", "heavy", 200) >= 0.6);
}

static void rows_solves_each_size_of_puzzle(void **state)
{
    (void)state;
    for (int size = 2; size <= 5; size++) {
        pt_text command = {0};
        pt_text_printf(&command,
                       "playtest run fifteen --set size=%d --games 10 --seed 1 --force --json",
                       size);
        json_t *summary = parse_strict(succeed(keep_text(&command)));
        assert_int_equal(json_integer_value(value_at(summary, "ends.finished")), 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_default_agent_beats_random_play),
        scratch_test(heavy_beats_random_play_at_dominoes),
        scratch_test(rows_solves_each_size_of_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
