/* Every shipped game keeps the contract. The scripts are many and slow, so here they get a sample
 * of the checks, and .ci/check-games.sh runs `check` itself on them. */
#include "sim/list/list.h"
#include "tests/e2e/shell.h"
#include "tests/support/conformance.h"

static void each_game_passes_at_each_player_count(void **unused)
{
    (void)unused;
    assert_non_null(pt_catalogue[0].game);
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        const pt_game *game = entry->game;
        int counts = game->max_seats - game->min_seats + 1;
        pt_text command = {0};
        pt_text_printf(&command, "playtest check %s --seed 1 --games %d --json", game->name,
                       pt_max(counts, 5));
        shell_result ran = shell(keep_text(&command));
        if (ran.status != 0)
            fail_msg("%s%s", ran.out, ran.err);
        json_t *result = parse_strict(ran.out);
        assert_int_equal(json_array_size(value_at(result, "players")), counts);
        assert_true(json_integer_value(value_at(result, "steps")) > 0);
    }
}

static void assert_conforms(const pt_pack *pack, int seats)
{
    pt_error error = {0};
    pt_rules *rules = pt_pack_compile(pack, pack->own->entry.game, seats, &error);
    assert_no_error(&error);
    conformance_tally tally;
    conformance_plan plan = {
        .rules = rules, .seed = 1, .games = 1, .turn_limit = 24, .spot_interval = 8};
    error = conformance_check(&plan, &tally);
    if (pt_failed(&error))
        fail_msg("%s: %s", pt_pack_game(pack), error.message);
    assert_true(tally.steps > 0);
    pt_rules_destroy(rules);
}

static void each_script_conforms_with_the_fewest_and_most_players(void **unused)
{
    (void)unused;
    pt_list list = {0};
    pt_error error = {0};
    pt_list_load(&list, NULL, &error);
    assert_no_error(&error);
    for (int i = 0; i < list.game_count; i++) {
        const pt_game *game = list.entries[i]->game;
        assert_string_equal(game->name, pt_list_name(&list, i));
        if (list.packs[i].own)
            assert_conforms(&list.packs[i], game->min_seats);
        if (list.packs[i].own && game->max_seats > game->min_seats)
            assert_conforms(&list.packs[i], game->max_seats);
    }
    pt_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_game_passes_at_each_player_count),
        cmocka_unit_test(each_script_conforms_with_the_fewest_and_most_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
