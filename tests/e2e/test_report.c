#include "sim/load/files.h"
#include "tests/e2e/bots/support.h"

#include <signal.h>
#include <unistd.h>

#define PIG "playtest run pig --games 600 --seed 2 --out r "
#define RIVALS "playtest compare pig --agent hold --agent random --games 40 --seed 2 --out r "

static json_t *stored(const char *path)
{
    return value_at(parse_strict(read_text("r/summary.json")), path);
}

/* The run is in r, and printed `printed`. */
static void assert_derived_again(const char *printed)
{
    succeed("cp -r r first && find r -name summary.json -delete -o -name report.html -delete");
    assert_string_equal(succeed("playtest report r --threads 3"), printed);
    succeed("diff -r first r && playtest report r/ --threads 1 --json | cmp - first/summary.json "
            "&& diff -r first r && rm -r first r");
}

static void every_kind_of_run_is_derived_again(void **state)
{
    (void)state;
    write_json("loop.json", "{'characters': {'elf': {'abilities': {"
                            "'a': {'on': 'before_turn', 'effects': [{'do': 'lose', 'lives': 1}]},"
                            "'b': {'on': 'losing_life', 'effects': [{'do': 'lose', 'lives': 1}]}"
                            "}}}}");
    const char *const *runs =
        PT_WORDS("run talisman --games 300", "run talisman --games 20 --metrics --min-effect 2%",
                 "run talisman --games 3 --log events --agent heuristic --agent random",
                 "run talisman --games 20 --patch loop.json --max-turns 20",
                 "run talisman --games 600 --max-turns 8",
                 "run kuhn --precision 5% --cross-check greedy --cross-check-games 300",
                 "compare talisman --agent heuristic --agent random --games 20 --players 3",
                 "compare pig --agent hold --agent random --agent hold --games 600",
                 "compare connect4 --agent greedy --agent random --sprt 0,10",
                 "compare connect4 --agent greedy --agent greedy --opening-moves 1 --games 40",
                 "compare connect4 --ladder --agent mcts:iterations=8 --rungs 3 --games 60");
    for (; *runs; runs++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest %s --seed 4 --out r", *runs);
        shell_result result = shell(keep_text(&command));
        assert_in_range(result.status, 0, 1);
        assert_derived_again(result.out);
    }
}

/* Its threads keep their own sums for adjusted rates and match-ups, in place of a journal. */
static void a_small_game_adds_up_alike_on_any_threads(void **state)
{
    (void)state;
#define KUHN "playtest run kuhn --agent random --agent greedy --games 20k --seed 4 "
    succeed(KUHN "--threads 1 --out r && " KUHN "--threads 5 --out five");
    succeed("cmp r/summary.json five/summary.json && playtest report five --json | "
            "cmp - r/summary.json");
    assert_json_is(stored("matchups.agent.1.games"), "20000");
}

static void bots_that_forfeit_are_never_started(void **state)
{
    (void)state;
    write_bot("[ $seat = 2 ] && exit; " FIRST);
    const char *printed = shell("playtest compare kuhn --games 8" WITH_BOT).out;
    assert_true(games_ending("agent_crash") > 0);
    write_text("bot.sh", "touch started");
    assert_derived_again(printed);
    assert_false(pt_file_exists("started"));

    succeed(PIG "&& sed -i 's/\"hold\"/\"plugin:gone.so\"/g' r/run.json r/games.jsonl");
    assert_contains(succeed("playtest report r --metrics"), "plugin:gone.so");
}

static void an_interrupted_run_is_derived_again(void **state)
{
    (void)state;
    pid_t run = start_playtest("run talisman --games 1e9 --seed 5 --out r" QUICK);
    succeed("until test -s r/games.jsonl; do sleep 0.01; done");
    kill(run, SIGINT);
    const char *printed = wait_for(run).out;
    assert_contains(shell("playtest report r").err, "is partial: it has the first ");
    assert_derived_again(printed);
}

static void metrics_and_a_least_effect_can_come_later(void **state)
{
    (void)state;
    succeed(PIG "--metrics --min-effect 0.02 && mv r early && " PIG);
    assert_null(json_object_get(stored("pace"), "drama"));
    succeed("playtest report r --metrics --min-effect 2%");
    assert_true(json_number_value(stored("pace.drama.mean")) > 0);
    succeed("cmp r/summary.json early/summary.json");
    assert_contains(read_text("r/report.html"), "--seed 2 --metrics --min-effect 2%");

    /* The first of two random players wins about 56% of the games of Connect Four. */
    succeed("playtest run connect4 --agent random --games 4k --seed 1 --out r --force");
    assert_json_is(stored("findings.1.kind"), "'seat'");
    succeed("playtest report r --min-effect 20%");
    assert_json_is(stored("findings"), "[]");
}

static void a_sorted_or_annotated_log_gives_the_same(void **state)
{
    (void)state;
    const char *printed = succeed(PIG);
    succeed(
        "tac r/games.jsonl | sed 's/^{/{\"mine\": 1, /; s/$/\\r/' >log && mv log r/games.jsonl");
    assert_derived_again(printed);
}

static void a_log_that_has_lost_games_spares_the_summary(void **state)
{
    (void)state;
    succeed(PIG "&& cp -r r whole && head -n 100 whole/games.jsonl >r/games.jsonl");
    shell_result result = shell("playtest report r");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "pig: 100 games");
    assert_contains(result.err, "the first 100 of 600 games");
    assert_contains(result.err, "Keeping r/summary.json, which is of more games");
    assert_null(strstr(result.out, "report.html"));

    succeed("sed -n '1~3p' whole/games.jsonl >r/games.jsonl");
    assert_contains(succeed("playtest report r"),
                    "filtered: these figures are of 200 of games 1 to");
    succeed("diff -r -x games.jsonl whole r && playtest report r --force");
    assert_contains(json_string_value(stored("notes.1")), "filtered");
    succeed("cp whole/games.jsonl r && playtest report r && diff -r whole r");
}

static void a_lost_cross_check_spares_the_summary(void **state)
{
    (void)state;
    succeed(PIG "--cross-check random && rm -r r/cross-check");
    assert_contains(shell("playtest report r").err, "which has a cross-check of more games");
    assert_json_is(stored("cross_check.games"), "600");
}

static void a_comparison_counts_whole_blocks_only(void **state)
{
    (void)state;
    succeed(RIVALS "&& sed -i '3d; 6d' r/games.jsonl");
    shell_result result = shell("playtest report r --json");
    assert_json_is(value_at(parse_strict(result.out), "blocks"), "18");
    assert_contains(result.err, "Left out 2 games");
    assert_fails("sed -i '3,$d; 1d' r/games.jsonl; playtest report r", 2, "holds no whole block");
}

static void damage_is_named_by_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *edit, *message;
    } cases[] = {
        {"300s/\"wins\"/\"wons\"/; 310s/,/;/", "r/games.jsonl:300: wins: expected"},
        {"$s/.....$//", "r/games.jsonl:600: premature end"},
        {"400p", "r/games.jsonl:401: game 400 is in the log twice"},
        {"1d; 400p", "r/games.jsonl:400: game 400 is in the log twice"},
        {"5s/:5,/:601,/", "r/games.jsonl:5: game 601 is not of this run"},
        {"d", "r/games.jsonl holds no games"},
    };
    succeed(PIG "&& cp -r r whole");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "sed '%s' whole/games.jsonl >r/games.jsonl; playtest report r",
                       cases[i].edit);
        assert_fails(keep_text(&command), 2, cases[i].message);
    }
    succeed("diff -r -x games.jsonl whole r");
}

static void what_is_no_run_is_explained(void **state)
{
    (void)state;
    assert_fails("playtest report", 2, "report needs a run's folder");
    assert_fails("playtest report nowhere", 2, "there is no run in nowhere");
    succeed(PIG "--log none");
    assert_fails("playtest report r --metrics", 2, "need records, and r keeps no games");
    assert_fails("playtest report r/run.json", 2, "r/run.json is a file");
    assert_fails("sed -i 's/\"games\"/\"precision\": 5, &/' r/run.json; playtest report r", 2,
                 "r/run.json: precision: expected a number");
}

static void a_read_only_folder_still_prints(void **state)
{
    (void)state;
    succeed(PIG "&& chmod a-w r");
    /* Root may write anywhere, until it gives that up. */
    const char *as_root = "setpriv --bounding-set=-dac_override --inh-caps=-dac_override "
                          "\"$PLAYTEST\" report r";
    shell_result result = shell(geteuid() == 0 ? as_root : "playtest report r");
    succeed("chmod u+w r");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "pig: 600 games");
    assert_contains(result.err, "Leaving the files in r as they are");
}

static void tables_go_to_a_folder_or_beside_the_run(void **state)
{
    (void)state;
    succeed(PIG "&& playtest report r --csv tables && playtest report --csv r");
    assert_contains(read_text("tables/seats.csv"), "win_rate");
    succeed("cmp tables/seats.csv r/seats.csv");
    succeed("rm -r r && " PIG "--log none && playtest report --csv r && "
            "cmp tables/seats.csv r/seats.csv");
}

static void an_experiment_is_reported_from_its_summary(void **state)
{
    (void)state;
    succeed("playtest diff pig --set goal=20 --games 200 --seed 1 --out r && rm r/report.html");
    succeed("playtest report r --json | cmp - r/summary.json && test -s r/report.html");
    assert_contains(succeed("playtest report r --csv tables"), "pig: ");
    assert_contains(read_text("tables/changes.csv"), "delta");
    assert_fails("playtest report r --metrics", 2, "keeps no games");
    assert_fails("playtest replay r --game 1", 2, "this is an experiment");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_kind_of_run_is_derived_again),
        scratch_test(a_small_game_adds_up_alike_on_any_threads),
        scratch_test(bots_that_forfeit_are_never_started),
        scratch_test(an_interrupted_run_is_derived_again),
        scratch_test(metrics_and_a_least_effect_can_come_later),
        scratch_test(a_sorted_or_annotated_log_gives_the_same),
        scratch_test(a_log_that_has_lost_games_spares_the_summary),
        scratch_test(a_lost_cross_check_spares_the_summary),
        scratch_test(a_comparison_counts_whole_blocks_only),
        scratch_test(damage_is_named_by_its_line),
        scratch_test(what_is_no_run_is_explained),
        scratch_test(a_read_only_folder_still_prints),
        scratch_test(tables_go_to_a_folder_or_beside_the_run),
        scratch_test(an_experiment_is_reported_from_its_summary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
