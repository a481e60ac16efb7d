#include "tests/e2e/shell.h"

#include <math.h>

static double number_at(json_t *json, const char *path)
{
    return json_number_value(value_at(json, path));
}

static void stronger_monsters_mean_fewer_wins(void **unused)
{
    (void)unused;
    json_t *sweep =
        parse_strict(succeed("playtest sweep dungeon --vary rules.monster_strength=70..130:20 "
                             "--games 60 --seed 1 --json"));
    json_t *points = value_at(sweep, "points");
    assert_int_equal(json_array_size(points), 4);
    double last = 1.1;
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *wins = value_at(json_array_get(points, i), "measures.1");
        assert_json_is(value_at(wins, "kind"), "'seat'");
        assert_true(number_at(wins, "value") < last);
        last = number_at(wins, "value");
    }
    assert_true(last < 0.2);
}

static void the_report_accounts_for_every_party(void **unused)
{
    (void)unused;
    const char *report =
        succeed("playtest run dungeon-tiny --games 500 --seed 1 --threads 2 --out run");
    for (const char *const *part = PT_WORDS("Level 2, the Floor", "What kills parties", "Duellist");
         *part; part++) {
        assert_contains(report, *part);
        assert_contains(read_text("run/report.html"), *part);
    }
    json_t *summary = parse_strict(read_text("run/summary.json"));
    double wins = number_at(summary, "seats.1.win_rate");
    double survived = number_at(summary, "breakdowns.levels.rows.1.figures.survived.rate") *
                      number_at(summary, "breakdowns.levels.rows.2.figures.survived.rate");
    assert_true(fabs(survived - wins) < 1e-5);
    json_t *killers = value_at(summary, "breakdowns.killers.rows");
    double killed = 0;
    for (size_t i = 0; i < json_array_size(killers); i++)
        killed += number_at(json_array_get(killers, i), "games");
    assert_true(fabs(killed - 500 * (1 - wins)) < 1e-3);
    assert_string_equal(succeed("playtest report run --json"), read_text("run/summary.json"));
}

/* That a lone player's win rate is its own fair share says nothing. */
static void a_lone_player_has_no_fair_rate_and_no_draws(void **unused)
{
    (void)unused;
    static const char *const commands[] = {
        "run dungeon-tiny",
        "diff dungeon-tiny --set rules.monster_strength=200",
        "sweep dungeon-tiny --vary rules.monster_strength=100,200",
        "run worm --players 1 --agent hungry",
        "diff worm --players 1 --agent hungry --set growth=1",
        "sweep worm --players 1 --vary agent=hungry,random",
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest %s --games 100 --seed 1 --force --out r", commands[i]);
        const char *report = succeed(keep_text(&command));
        assert_contains(report, strstr(commands[i], "worm") ? "oints" : "Seat 1");
        for (const char *const *word =
                 PT_WORDS("fair", "Fair", "Draw", " draw", "Seat 1 scores", "illers");
             *word; word++) {
            if (strstr(report, *word))
                fail_msg("%s speaks of \"%s\":\n%s", commands[i], *word, report);
        }
    }
}

static void a_copy_of_each_pack_passes_its_scenarios(void **unused)
{
    (void)unused;
    succeed("playtest new big --from dungeon && playtest new small --from dungeon-tiny");
    succeed("playtest test big small && test -f small/schema.json");
    assert_contains(succeed("playtest check small --seed 1 --games 2"), "Passed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(stronger_monsters_mean_fewer_wins),
        scratch_test(the_report_accounts_for_every_party),
        scratch_test(a_lone_player_has_no_fair_rate_and_no_draws),
        scratch_test(a_copy_of_each_pack_passes_its_scenarios),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
