/* Every game in the catalogue keeps the engine's contract, from its shipped pack. */
#include "sim/cli/match_flags.h"
#include "tests/support/conformance.h"
#include "tests/support/testing.h"

static void check_game(const pt_game *game, const pt_pack *pack, int seats)
{
    pt_error error = {0};
    pt_rules *rules = pt_pack_compile(pack, game, seats, &error);
    assert_no_error(&error);
    conformance_plan plan = {
        .rules = rules, .seed = 1, .games = 200, .thorough_games = 10, .spot_interval = 100};
    conformance_tally tally;
    error = conformance_check(&plan, &tally);
    if (pt_failed(&error))
        pt_error_place(&error, "%s", game->name);
    assert_no_error(&error);
    assert_int_equal(tally.finished, plan.games);
    /* Samples differ from the truth in just those games that say they have secrets. */
    assert_int_equal(tally.resampled == 0, rules->no_secrets);
    pt_rules_destroy(rules);
}

static void each_game_conforms_at_each_player_count(void **unused)
{
    (void)unused;
    int checked = 0;
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        const pt_game *game = entry->game;
        /* It has a longer check of its own. */
        if (strcmp(game->name, "talisman") == 0)
            continue;
        pt_source source = {0};
        pt_pack pack = {0};
        pt_error error = {0};
        pt_open_pack(game->name, &source, &pack, &error);
        assert_no_error(&error);
        for (int seats = game->min_seats; seats <= game->max_seats; seats++, checked++)
            check_game(game, &pack, seats);
        pt_pack_free(&pack);
        pt_source_free(&source);
    }
    assert_true(checked > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_conforms_at_each_player_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
