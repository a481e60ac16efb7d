#include "sim/load/files.h"
#include "tests/e2e/shell.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>

static void a_run_reports_and_keeps_its_files(void **state)
{
    (void)state;
    const char *report = succeed("playtest run talisman --games 30 --seed 7");
    assert_contains(report, "heuristic");
    assert_null(strchr(report, '\033'));
    assert_string_equal(succeed("ls results/talisman-7"),
                        "games.jsonl\nreport.html\nrun.json\nsummary.json\n");

    json_t *records = parse_lines(read_text("results/talisman-7/games.jsonl"));
    assert_int_equal(json_array_size(records), 30);
    json_t *summary = parse_strict(read_text("results/talisman-7/summary.json"));
    assert_json_is(value_at(summary, "seed"), "'7'");
    assert_json_is(value_at(summary, "games"), "30");

    json_int_t steps = 0;
    json_t *longest = json_array_get(records, 0);
    size_t index;
    json_t *record;
    json_array_foreach (records, index, record) {
        assert_int_equal(json_integer_value(value_at(record, "game")), index + 1);
        steps += json_integer_value(value_at(record, "steps"));
        if (json_integer_value(value_at(record, "rounds")) >
            json_integer_value(value_at(longest, "rounds")))
            longest = record;
    }
    assert_int_equal(json_integer_value(value_at(summary, "steps")), steps);
    pt_text command = {0};
    pt_text_printf(&command, " replay results/talisman-7 --game %lld\n",
                   json_integer_value(value_at(longest, "game")));
    assert_contains(report, keep_text(&command));
}

static void json_prints_the_summary_alone(void **state)
{
    (void)state;
    const char *out = succeed("playtest run talisman --games 1e1 --out r --json" QUICK);
    assert_string_equal(out, read_text("r/summary.json"));
}

static void files_are_equal_at_any_thread_count(void **state)
{
    (void)state;
    succeed("go() { playtest run talisman --games 60 --seed 3 --max-turns 150 --agent heuristic "
            "--agent random --agent greedy \"$@\"; }; go --threads 1 --out a && "
            "go --threads 2 --out b && OMP_NUM_THREADS=7 go --out c");
    succeed("for file in run.json games.jsonl summary.json; do "
            "cmp a/$file b/$file && cmp a/$file c/$file || exit 1; done");
}

static void a_short_run_is_the_start_of_a_long_one(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 100 --seed 3 --out short" QUICK);
    succeed("playtest run talisman --games 1k --seed 3 --out long" QUICK);
    succeed("head -n 100 long/games.jsonl | cmp - short/games.jsonl");
}

static void a_fresh_seed_is_printed_and_gives_the_run_again(void **state)
{
    (void)state;
    shell_result first = shell("playtest run talisman --games 5 --out a --json" QUICK);
    const char *seed = json_string_value(value_at(parse_strict(first.out), "seed"));
    assert_contains(first.err, seed);
    pt_text again = {0};
    pt_text_printf(&again, "playtest run talisman --games 5 --json --seed %s" QUICK, seed);
    assert_string_equal(succeed(keep_text(&again)), first.out);
}

static void agents_set_the_players_and_rotate(void **state)
{
    (void)state;
#define TWO_AGENTS "playtest run talisman --games 2 --max-turns 4 --agent Random --agent heuristic"
    succeed(TWO_AGENTS " --out a && " TWO_AGENTS " --out b --fixed-seats");
    json_t *rotated = parse_lines(read_text("a/games.jsonl"));
    assert_json_is(value_at(rotated, "2.agents"), "['heuristic', 'random']");
    assert_json_is(value_at(rotated, "2.end"), "'turn_limit'");
    assert_json_is(value_at(rotated, "2.turns"), "4");
    assert_json_is(value_at(parse_lines(read_text("b/games.jsonl")), "2.agents"),
                   "['random', 'heuristic']");
}

static void only_force_replaces_a_run_and_it_spares_other_files(void **state)
{
    (void)state;
    write_text("r/notes.txt", "mine");
    succeed("playtest run talisman --games 3 --out r" QUICK);
    const char *summary = read_text("r/summary.json");
    assert_fails("playtest run talisman --games 4 --out r" QUICK, 2, "pass --force");
    assert_fails("playtest run talisman --out r --force --set nothing.x=1", 2, "nothing");
    assert_string_equal(read_text("r/summary.json"), summary);

    succeed("playtest run talisman --games 4 --out r --force --log none" QUICK);
    assert_string_equal(succeed("ls r"),
                        "checkpoint.bin\nnotes.txt\nreport.html\nrun.json\nsummary.json\n");
    assert_string_equal(read_text("r/notes.txt"), "mine");

    write_text("other/summary.json", "mine");
    assert_fails("playtest run talisman --out other --force", 2, "is not part of a run");
    assert_string_equal(read_text("other/summary.json"), "mine");
}

static void a_rules_error_is_shown_and_replays(void **state)
{
    (void)state;
    write_json("loop.json", "{'characters': {'elf': {'abilities': {"
                            "'a': {'on': 'before_turn', 'effects': [{'do': 'lose', 'lives': 1}]},"
                            "'b': {'on': 'losing_life', 'effects': [{'do': 'lose', 'lives': 1}]}"
                            "}}}}");
    shell_result result = shell("playtest run talisman --games 3 --seed 1 --players 2 --out r "
                                "--set setup.characters=elf,wizard --patch loop.json" QUICK);
    assert_int_equal(result.status, 1);
    assert_json_is(value_at(parse_strict(read_text("r/summary.json")), "ends.rules_error"), "3");
    const char *fault =
        json_string_value(value_at(parse_lines(read_text("r/games.jsonl")), "1.fault"));
    assert_contains(result.err, "3 of 3 games ended in a rules error; in game 1: ");
    assert_contains(fault, "characters.elf: ");
    assert_contains(result.err, fault);
    assert_contains(succeed(line_after(result.out, "Replay the first rules error:")), fault);
}

static void a_failed_write_exits_with_3(void **state)
{
    (void)state;
    /* Room for run.json, in blocks of 512 bytes or more, and not for a log without end. */
    assert_fails("ulimit -f 2000; playtest run talisman --games 1e9 --out a" QUICK, 3,
                 "cannot write a/games.jsonl: ");
    assert_false(pt_file_exists("a/summary.json"));
    succeed("playtest replay a --game 1");
    assert_fails("ulimit -f 1; playtest run talisman --out b", 3, "cannot write b/run.json: ");
    assert_fails("playtest list 1</dev/null", 3, "cannot write standard output");
}

static void wait_until_written(const char *path)
{
    struct stat status;
    for (int tries = 0; stat(path, &status) != 0 || status.st_size == 0; tries++) {
        assert_true(tries < 30000);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
}

static void an_interrupt_keeps_the_games_that_ended(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        pid_t run = start_playtest("run talisman --games 1e9 --seed 5 --threads 3 --out cut" QUICK);
        wait_until_written("cut/games.jsonl");
        kill(run, signals[i]);
        shell_result result = wait_for(run);
        assert_int_equal(result.status, 130);
        assert_contains(result.err, "interrupted; kept the first ");
        succeed("playtest run talisman --games $(wc -l <cut/games.jsonl) --seed 5 --out whole" QUICK
                "&& cmp cut/games.jsonl whole/games.jsonl && cmp cut/summary.json "
                "whole/summary.json && rm -r cut whole");
    }
}

static void progress_and_color_are_for_terminals(void **state)
{
    (void)state;
    const char *shown = on_terminal("", "run talisman --games 1e9 --log none" QUICK, " left");
    assert_contains(shown, " games/s ");
    assert_contains(shown, "\033[0m");
    assert_null(strstr(on_terminal("NO_COLOR=1", "run talisman --games 9" QUICK, NULL), "\033[0m"));
    assert_null(strchr(on_terminal("TERM=dumb", "run talisman --games 9" QUICK, NULL), '\033'));
    assert_null(strpbrk(shell("playtest run talisman --games 9" QUICK).err, "\r\033"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_reports_and_keeps_its_files),
        scratch_test(json_prints_the_summary_alone),
        scratch_test(files_are_equal_at_any_thread_count),
        scratch_test(a_short_run_is_the_start_of_a_long_one),
        scratch_test(a_fresh_seed_is_printed_and_gives_the_run_again),
        scratch_test(agents_set_the_players_and_rotate),
        scratch_test(only_force_replaces_a_run_and_it_spares_other_files),
        scratch_test(a_rules_error_is_shown_and_replays),
        scratch_test(a_failed_write_exits_with_3),
        scratch_test(an_interrupt_keeps_the_games_that_ended),
        scratch_test(progress_and_color_are_for_terminals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
