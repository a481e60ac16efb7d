/* Runs the scenarios of the games in tests/library, which call the Lua library, and refusals of the
 * shipped card games. */
#include "tests/e2e/shell.h"

#include <stdlib.h>

static void cards_dice_seats_and_scoring_do_as_documented(void **state)
{
    (void)state;
    assert_contains(succeed("playtest test \"$LIBRARY_GAMES/table\""), "19 passed");
}

static void phases_and_sealed_picks_do_as_documented(void **state)
{
    (void)state;
    assert_contains(succeed("playtest test \"$LIBRARY_GAMES/auction\""), "3 passed");
}

static void dice_that_cannot_be_read_are_named(void **state)
{
    (void)state;
    assert_fails("playtest run \"$LIBRARY_GAMES/table/game.lua\" --set dice=2x6 --agent random "
                 "--games 50 --seed 1",
                 1, "expected dice such as 2d6+1");
}

static void settings_that_do_not_fit_the_table_are_refused(void **state)
{
    (void)state;
    assert_fails("playtest run durak --players 3 --set team_size=2", 2, "team_size");
    assert_fails("playtest run durak --players 2 --set team_size=2", 2, "team_size");
    assert_fails("playtest run durak --players 6 --set hand_size=7", 2, "the deck has 36");
    assert_fails("playtest run durak --set starter=3", 2, "only 2 seats");
    assert_fails("playtest run dominoes --set partners=true", 2, "needs 4 players");
    assert_fails("playtest run dominoes --players 4 --set hand_size=8", 2, "2 to 7 tiles");
}

static void dominoes_tells_its_own_draws(void **state)
{
    (void)state;
    const char *report = succeed("playtest step game.json --new dominoes --seed 1");
    assert_contains(report, "Seat 2 draws a tile.");
    assert_null(strstr(report, "card"));
    /* No event names the boneyard, which is in play all the same. */
    json_t *result = parse_strict(succeed("playtest check dominoes --seed 1 --games 1 --players 2 "
                                          "--set goal=1 --json"));
    assert_json_is(value_at(result, "coverage.unreached"), "[]");
}

int main(void)
{
    char *games = realpath("tests/library", NULL);
    if (!games || setenv("LIBRARY_GAMES", games, 1) != 0)
        return EXIT_FAILURE;
    free(games);
    const struct CMUnitTest tests[] = {
        scratch_test(cards_dice_seats_and_scoring_do_as_documented),
        scratch_test(phases_and_sealed_picks_do_as_documented),
        scratch_test(dice_that_cannot_be_read_are_named),
        scratch_test(settings_that_do_not_fit_the_table_are_refused),
        scratch_test(dominoes_tells_its_own_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
