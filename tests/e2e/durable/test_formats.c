/* The files in tests/formats/ are as an earlier release wrote them. If one no longer opens, mend
 * the program: they are never made again. */
#include "tests/e2e/durable/stopping.h"

#include <limits.h>
#include <stdlib.h>

static int find_fixtures(void **state)
{
    (void)state;
    char path[PATH_MAX];
    return realpath("tests/formats/1", path) ? setenv("FIXTURES", path, 1) : -1;
}

static void copy_fixtures(void)
{
    succeed("cp -R \"$FIXTURES\"/. . && chmod -R u+w .");
}

/* The analysis may come to say more, but not to count otherwise. */
static void runs_give_their_counts_and_replay_each_game(void **state)
{
    (void)state;
    static const struct {
        const char *folder;
        int games;
    } runs[] = {{"run", 6},        {"compressed", 40}, {"script", 3},
                {"comparison", 8}, {"events", 2},      {"events/cross-check", 2}};
    const char *counts =
        "jq -c '[.game, .seed, .games, .steps, .decisions, .digest, .ends.finished, "
        "(.seats, .agents | map(.games, .win_rate))]'";
    copy_fixtures();
    for (int i = 0; i < PT_COUNT(runs); i++) {
        const char *folder = runs[i].folder;
        const char *stored = succeed(formatted("%s %s/summary.json", counts, folder));
        assert_string_equal(succeed(formatted("playtest report %s --json | %s", folder, counts)),
                            stored);
        /* To measure pace, it replays every game against its checksums. */
        json_t *summary =
            parse_strict(succeed(formatted("playtest report %s --metrics --json", folder)));
        assert_int_equal(json_integer_value(value_at(summary, "games")), runs[i].games);
        succeed(formatted("playtest replay %s --game %d", folder, runs[i].games));
    }
    succeed("playtest verify run && playtest verify compressed");
}

/* Each game in C has its own pack, saved state and checksums. */
static void each_game_s_run_and_save_open(void **state)
{
    (void)state;
    copy_fixtures();
    const char *const *game = PT_WORDS("talisman", "caves", "dungeon", "worm", "connect4", "kuhn");
    for (; *game; game++) {
        succeed(formatted("playtest report games/%s --metrics", *game));
        shell_result shown = shell(formatted("playtest view games/%s/save.json", *game));
        assert_int_equal(shown.status, 0);
        assert_string_equal(shown.err, "");
        succeed(formatted("playtest run --from games/%s/save.json --games 1 --log none", *game));
    }
}

/* Whether or not this release can use their checkpoints. */
static void folders_resume_to_what_an_unbroken_run_has(void **state)
{
    (void)state;
    static const struct {
        const char *folder, *command;
    } cases[] = {
        {"events", "run pig --set goal=20 --log events --cross-check random --games 5"},
        {"no-log", "run pig --log none --games 50"},
        {"openings",
         "compare connect4 --agent greedy --agent random --openings lines.txt --games 8"},
        {"sweep", "sweep pig --vary goal=20,40 --games 30"},
        {"tune", "tune pig --balance seat --vary goal=20,40 --games 2k"},
    };
    copy_fixtures();
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const char *folder = cases[i].folder;
        succeed(formatted("playtest report %s && playtest %s --seed 1 --out %s --resume && "
                          "playtest %s --seed 1 --out whole --force && "
                          "cmp %s/summary.json whole/summary.json",
                          folder, cases[i].command, folder, cases[i].command, folder));
    }
}

static void shards_merge(void **state)
{
    (void)state;
    copy_fixtures();
    succeed(
        "playtest merge shards/* --out r && zstd -dcf shards/*/games.jsonl* | cmp - r/games.jsonl");
}

static void a_script_and_its_sheet_load_and_its_save_plays_on(void **state)
{
    (void)state;
    copy_fixtures();
    succeed("playtest run duel --games 2 --out r");
    assert_string_equal(succeed("jq .rules.cards.troll.power r/run.json"), "4\n");
    assert_string_equal(shell("playtest view duel-save.json").err, "");
    succeed("playtest step duel-save.json stop");
    assert_fails("sed -i 's/format = 1/format = 2, zones = 5/' duel/game.lua && playtest run duel",
                 2, "has format 2 and needs a newer playtest");
}

static void an_experiment_is_reported(void **state)
{
    (void)state;
    copy_fixtures();
    assert_contains(succeed("playtest report experiment --csv tables"), "pig: 50 games, seed 1");
    succeed("test -s experiment/report.html && test -s tables/tables.csv");
}

static void saves_play_on(void **state)
{
    (void)state;
    copy_fixtures();
    shell_result shown = shell("playtest view save.json");
    assert_string_equal(shown.err, "");
    assert_contains(shown.out, "17 this turn");
    succeed("playtest step save.json hold");
    assert_json_is(
        json_array_get(value_at(parse_strict(read_text("save.json")), "state.scores"), 0), "17");
    json_t *summary = parse_strict(succeed("playtest run --from position.json --games 9 --json"));
    assert_json_is(value_at(summary, "games"), "9");
}

static void a_pack_and_a_scenario_load(void **state)
{
    (void)state;
    copy_fixtures();
    succeed("playtest run pack.json --games 2 --out r");
    assert_true(json_equal(value_at(parse_strict(read_text("r/run.json")), "rules"),
                           parse_strict(read_text("pack.json"))));
    assert_json_is(value_at(parse_strict(succeed("playtest test scenario.json --json")), "passed"),
                   "1");
}

static void a_newer_format_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *file, *command;
    } cases[] = {
        {"run/run.json", "report run"},
        {"run/run.json", "replay run --game 1"},
        {"run/run.json", "verify run"},
        {"run/run.json", "run pig --out run --resume"},
        {"run/summary.json", "report run"},
        {"run/summary.json", "verify run"},
        {"no-log/summary.json", "run pig --log none --out no-log --resume"},
        {"shards/2/run.json", "merge shards/* --out r"},
        {"shards/2/summary.json", "merge shards/* --out r"},
        {"experiment/run.json", "diff pig --set goal=50 --out experiment --resume"},
        {"experiment/run.json", "report experiment"},
        {"experiment/summary.json", "report experiment"},
        {"save.json", "view save.json"},
        {"save.json", "step save.json 1"},
        {"save.json", "play save.json </dev/null"},
        {"position.json", "run --from position.json"},
        {"pack.json", "run pack.json"},
        {"scenario.json", "test scenario.json"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const char *file = cases[i].file;
        copy_fixtures();
        succeed(formatted("jq '.novelty = 1 | .format = 2' \"$FIXTURES\"/%s | tee newer >%s", file,
                          file));
        assert_fails(formatted("playtest %s >&2", cases[i].command), 2,
                     "has format 2 and needs a newer playtest");
        assert_string_equal(read_text(file), read_text("newer"));
    }
    static const char *const commands[] = {"run pig --log none", "diff pig --set goal=9"};
    for (int i = 0; i < PT_COUNT(commands); i++) {
        const char *command = formatted("playtest %s --games 5 --out %d --resume", commands[i], i);
        assert_fails(formatted("%s && echo playtest checkpoint 2 >%d/checkpoint.bin && %s", command,
                               i, command),
                     2, "has format 2 and needs a newer playtest");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(runs_give_their_counts_and_replay_each_game),
        scratch_test(each_game_s_run_and_save_open),
        scratch_test(folders_resume_to_what_an_unbroken_run_has),
        scratch_test(shards_merge),
        scratch_test(a_script_and_its_sheet_load_and_its_save_plays_on),
        scratch_test(an_experiment_is_reported),
        scratch_test(saves_play_on),
        scratch_test(a_pack_and_a_scenario_load),
        scratch_test(a_newer_format_is_refused),
    };
    return cmocka_run_group_tests(tests, find_fixtures, NULL);
}
