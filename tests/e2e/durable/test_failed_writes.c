/* A limit on files' size makes a write fail at a chosen byte. */
#include "sim/load/files.h"
#include "tests/e2e/durable/stopping.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* The limit is in blocks of 512 bytes, and holds for standard output too, unless that is a device.
 */
static const char *limited(int blocks, const char *command)
{
    return formatted("ulimit -f %d; playtest %s >/dev/null", blocks, command);
}

static void each_failed_write_is_told_and_resumes(void **state)
{
    (void)state;
    static const struct {
        const char *command;
        int blocks;
        const char *file;
    } cases[] = {
        {"run talisman --games 9" QUICK, 9, "run.json"},
        {"run pig --games 500", 41, "games.jsonl"},
        {"run pig --games 500 --compress", 21, "games.jsonl.zst"},
        {"run pig --games 3", 4, "summary.json"},
        {"run pig --games 3 --compress", 50, "report.html"},
        {"run pig --games 3 --cross-check random --cross-check-games 2k", 400,
         "cross-check/games.jsonl"},
        {"compare connect4 --agent greedy --agent random --games 500", 33, "games.jsonl"},
        {"compare connect4 --agent random --agent random --games 2k --log none", 9,
         "checkpoint.bin"},
        {"diff pig --set goal=50 --games 2k", 61, "checkpoint.bin"},
        {"diff pig --set goal=50 --games 50", 50, "report.html"},
        {"sweep pig --vary goal=20,40 --games 1k", 31, "checkpoint.bin"},
        {"tune pig --balance seat --vary goal=20,40 --games 8k", 99, "checkpoint.bin"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const char *command = formatted("%s --seed 4 --out", cases[i].command);
        shell_result result = shell(limited(cases[i].blocks, formatted("%s r", command)));
        assert_int_equal(result.status, 3);
        assert_contains(result.err, formatted("cannot write r/%s: File too large", cases[i].file));
        if (pt_file_exists("r/run.json"))
            succeed(line_after(result.err, "Go on from here:"));
        else
            succeed(formatted("playtest %s r --resume", command));
        succeed(formatted("playtest %s whole", command));
        assert_same_run("r", "whole");
        succeed("rm -r r whole");
    }
}

/* Of all that this run writes after its log, a replay page is the largest. */
static void a_lost_replay_page_counts_and_spares_the_report(void **state)
{
    (void)state;
    const char *command = "run talisman --games 600 --seed 4 --out";
    succeed(formatted("playtest %s whole && mkdir r && cp whole/run.json whole/games.jsonl r",
                      command));
    const char *size =
        succeed("for page in whole/replays/*; do wc -c <$page; done | sort -n | tail -n 1");
    int blocks = (int)(strtol(size, NULL, 10) - 1) / 512;
    assert_fails(limited(blocks, formatted("%s r --resume", command)), 3,
                 "cannot write r/replays/game-");
    succeed("cmp r/summary.json whole/summary.json && test -s r/report.html");
}

static void a_log_that_was_cut_gives_every_whole_record(void **state)
{
    (void)state;
    static const char *const flags[] = {"", "--compress"};
    for (int i = 0; i < PT_COUNT(flags); i++) {
        assert_fails(limited(37, formatted("run pig --seed 4 --out r %s", flags[i])), 3,
                     "cannot write");
        const char *games = succeed("zstd -dcf r/games.jsonl* 2>/dev/null | wc -l | tr -dc 0-9");
        assert_fails("playtest report r", 0,
                     formatted("is partial: it has the first %s of 10000 games", games));
        succeed(formatted("playtest run pig --seed 4 --games %s --out whole && cmp r/summary.json "
                          "whole/summary.json && playtest replay r --game %s",
                          games, games));
        assert_fails("playtest replay r --game 9999", 2, formatted("it holds %s games", games));
        assert_contains(shell("playtest verify r").out, games);
        succeed("rm -r r whole");
    }
}

/* A power cut can leave a file its size and not its last bytes. */
static void zeros_at_a_log_s_end_are_a_cut(void **state)
{
    (void)state;
    static const char *const flags[] = {"", "--compress"};
    static const int sizes[] = {0, 3, 3000};
    for (int i = 0; i < PT_COUNT(flags); i++) {
        const char *command = formatted("playtest run pig --seed 4 --games 300 %s --out", flags[i]);
        succeed(formatted("%s whole --force", command));
        for (int j = 0; j < PT_COUNT(sizes); j++) {
            succeed(formatted("rm -rf r && cp -r whole r && truncate -s %d r/games* && "
                              "truncate -s +200K r/games*",
                              sizes[j]));
            const char *games =
                succeed(formatted("head -c %d r/games* | zstd -dcf 2>/dev/null | tr -dc '\\n' | "
                                  "wc -l | tr -dc 0-9",
                                  sizes[j]));
            assert_fails(formatted("%s r --resume", command), 0,
                         formatted("which has %s games", games));
            assert_same_run("r", "whole");
        }
    }
}

static void standard_output_counts_too(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "--version",
        "run --help",
        "list",
        "report r",
        "report r --json",
        "replay r --game 1",
        "verify r",
        "run pig --games 9",
        "compare pig --agent hold --agent random --games 2",
        "diff pig --set goal=9 --games 9",
        "sweep pig --vary goal=9,10 --games 9",
        "perft connect4 --depth 2",
        "check pig --games 2",
    };
    succeed("playtest run pig --games 9 --out r");
    for (int i = 0; i < PT_COUNT(commands); i++)
        assert_fails(formatted("playtest %s >&-", commands[i]), 3, "cannot write standard output");
}

/* Runs a command whose standard output is a pipe that nobody reads, and prints its status. */
static shell_result into_closed_pipe(const char *command)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    signal(SIGPIPE, SIG_DFL);
    shell_result result = shell(formatted("{ %s; } >&%d; echo $?", command, ends[1]));
    close(ends[1]);
    return result;
}

static void a_reader_that_leaves_ends_it_quietly_once_the_files_are_written(void **state)
{
    (void)state;
    static const struct {
        const char *command, *file;
    } cases[] = {
        {"playtest run pig --games 9 --out r", "r/report.html"},
        {"playtest report r --csv tables", "tables/tables.csv"},
        {"playtest replay r --game 1 --until 2 --save position.json", "position.json"},
        {"playtest diff pig --set goal=9 --games 9 --out d", "d/report.html"},
        {"playtest list", "."},
        {"yes help | playtest protocol pig", "."},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        shell_result result = into_closed_pipe(cases[i].command);
        assert_string_equal(result.out, formatted("%d\n", 128 + SIGPIPE));
        assert_null(strstr(result.err, "playtest:"));
        assert_true(pt_file_exists(cases[i].file));
    }
    assert_string_equal(into_closed_pipe("playtest report r --require length=..1").out, "1\n");

    shell_result ignored = into_closed_pipe("trap '' PIPE; playtest list");
    assert_string_equal(ignored.out, "3\n");
    assert_contains(ignored.err, "cannot write standard output: Broken pipe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_failed_write_is_told_and_resumes),
        scratch_test(a_lost_replay_page_counts_and_spares_the_report),
        scratch_test(a_log_that_was_cut_gives_every_whole_record),
        scratch_test(zeros_at_a_log_s_end_are_a_cut),
        scratch_test(standard_output_counts_too),
        scratch_test(a_reader_that_leaves_ends_it_quietly_once_the_files_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
