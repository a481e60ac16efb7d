/* Every game in the catalogue passes `check`, from its shipped pack. */
#include "sim/catalogue.h"
#include "tests/e2e/shell.h"
#include "tests/support/shipped_games.h"

static void each_game_passes_at_each_player_count(void **unused)
{
    (void)unused;
    assert_non_null(pt_catalogue[0].game);
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_game_passes_at_each_player_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
