/* The small games' known answers through the whole program, and what it refuses of them. Each
 * tolerance is four standard errors, plus any rounding of the known figure. */
#include "tests/e2e/shell.h"

#include <math.h>

#define SUMMARY " --seed 1 --log none --json --out r --force"

static void assert_near(json_t *summary, const char *path, double expected, double tolerance)
{
    double found = json_number_value(value_at(summary, path));
    if (fabs(found - expected) > tolerance)
        fail_msg("%s is %g, and not within %g of %g", path, found, tolerance, expected);
}

static void random_connect_four_has_the_known_rates(void **state)
{
    (void)state;
    json_t *summary =
        parse_strict(succeed("playtest run connect4 --agent random --games 200k" SUMMARY));
    assert_near(summary, "seats.1.win_rate", 0.556, 0.005);
    assert_near(summary, "draw_rate", 0.0026, 0.0005);
    assert_near(summary, "steps", 21.31 * 200000, 0.072 * 200000);
}

static void pig_has_the_known_rates(void **state)
{
    (void)state;
    json_t *holding =
        parse_strict(succeed("playtest run pig --agent hold:at=20 --games 60k" SUMMARY));
    assert_near(holding, "seats.1.win_rate", 0.534698, 0.0082);
    json_t *optimal = parse_strict(succeed("playtest run pig --agent optimal --games 60k" SUMMARY));
    assert_near(optimal, "seats.1.win_rate", 0.530593, 0.0082);
}

static void optimal_pig_beats_holding_at_20(void **state)
{
    (void)state;
    json_t *summary =
        parse_strict(succeed("playtest run pig --agent optimal --agent hold --games 10k" SUMMARY));
    assert_string_equal(json_string_value(value_at(summary, "agents.1.name")), "optimal");
    assert_true(json_number_value(value_at(summary, "agents.1.ci95.1")) > 0.5);
}

static void random_kuhn_poker_is_worth_one_eighth(void **state)
{
    (void)state;
    json_t *summary =
        parse_strict(succeed("playtest run kuhn --agent random --games 200k" SUMMARY));
    assert_near(summary, "seats.1.points.mean", 0.125, 0.013);
}

static void optimal_says_what_it_cannot_solve(void **state)
{
    (void)state;
    assert_fails("playtest run pig --agent optimal --players 3", 2, "only 2-player Pig");
    assert_fails("playtest run pig --agent optimal --set goal=401", 2, "up to 400, not 401");
}

static void perft_ends_with_the_total(void **state)
{
    (void)state;
    assert_string_equal(succeed("playtest perft connect4 --depth 2 --set moves=444444"),
                        "1: 6\n2: 6\n3: 6\n5: 6\n6: 6\n7: 6\n36\n");
    assert_string_equal(succeed("playtest perft connect4 --depth 0"), "1\n");
    json_t *counts = parse_strict(succeed("playtest perft connect4 --depth 3 --json"));
    assert_json_is(value_at(counts, "total"), "'343'");
    assert_json_is(value_at(counts, "actions.7"), "{'action': '7', 'count': '49'}");

    assert_fails("playtest perft connect4", 2, "such as --depth");
    assert_fails("playtest perft connect4 --depth 101", 2, "from 0 to 100");
    assert_fails("playtest perft pig --depth 1", 2, "needs a game without chance");
    assert_fails("playtest perft kuhn --depth 0", 2, "needs a game without chance");
}

#define OPENING "playtest perft connect4 --depth 1 --set moves="
#define ALL_BUT_ONE "11111122222233333354444445555566666677777"

static void an_opening_of_any_length_is_read(void **state)
{
    (void)state;
    /* The longest that is a JSON integer, and one more, each fill three columns. */
    const char *four_open = "1: 1\n2: 1\n3: 1\n4: 1\n4\n";
    assert_string_equal(succeed(OPENING "7777776666665555551"), four_open);
    assert_string_equal(succeed(OPENING "77777766666655555511"), four_open);
    assert_string_equal(succeed(OPENING ALL_BUT_ONE), "7: 1\n1\n");
    assert_string_equal(succeed(OPENING "444444.0"), succeed(OPENING "'\"444444\"'"));

    assert_fails(OPENING ALL_BUT_ONE "7", 2, "move 42 ends the game");
    assert_fails(OPENING "12121213", 2, "move 7 ends the game");
    assert_fails(OPENING "4444444", 2, "move 7 is in column 4, which is full");
    assert_fails(OPENING "448", 2, "move 3 is not a column from 1 to 7");
    assert_fails(OPENING "true", 2, "expected columns such as \"4453\"");
}

static void logged_games_replay_as_stories(void **state)
{
    (void)state;
    succeed("playtest run connect4 --games 1 --out c --set moves=" ALL_BUT_ONE);
    const char *story = succeed("playtest replay c --game 1");
    assert_contains(story, "Seat 2 drops a disc into column 7, row 6.");
    assert_contains(story, "The board is full.");
    succeed("playtest run pig --games 1 --players 6 --out p");
    assert_contains(succeed("playtest replay p --game 1"), "Round 1: Seat 6, with 0");
    succeed("playtest run kuhn --games 1 --out k");
    assert_contains(succeed("playtest replay k --game 1"), "Seat 2 is dealt the ");
}

static void the_report_tells_points_finely_enough(void **state)
{
    (void)state;
    const char *report = succeed("playtest run kuhn --games 200k --seed 1 --log none");
    assert_contains(report, "Mean points in finished games\n");
    succeed("playtest run kuhn --games 200k --seed 1 --log none --force | grep -E "
            "'^  Seat 2 +-0[.]1[0-9]{2} [(]-0[.]1[0-9]{2} to -0[.]1[0-9]{2}[)]$'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(random_connect_four_has_the_known_rates),
        scratch_test(pig_has_the_known_rates),
        scratch_test(optimal_pig_beats_holding_at_20),
        scratch_test(random_kuhn_poker_is_worth_one_eighth),
        scratch_test(optimal_says_what_it_cannot_solve),
        scratch_test(perft_ends_with_the_total),
        scratch_test(an_opening_of_any_length_is_read),
        scratch_test(logged_games_replay_as_stories),
        scratch_test(the_report_tells_points_finely_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
