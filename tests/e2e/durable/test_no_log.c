/* A folder with no log has a checkpoint, whose loss may cost time and nothing else. */
#include "tests/e2e/durable/stopping.h"

#include <signal.h>

static void a_killed_run_is_reported_and_resumed_from_its_totals(void **state)
{
    (void)state;
    const char *same_as_a_shorter_run =
        "playtest run talisman --seed 1 --log none --out whole --force" QUICK
        "--games $(jq .games r/summary.json) && cmp r/summary.json whole/summary.json";
    pid_t run =
        start_playtest("run talisman --games 1e9 --seed 1 --threads 1 --log none --out r" QUICK);
    wait_for_size("r/checkpoint.bin", 1);
    assert_true(kill_outright(run));
    long long saved = number_after(shell("playtest report r").err, "partial: it has the first ");
    succeed(same_as_a_shorter_run);

    run = start_playtest("run talisman --games 1e9 --log none --out r --resume" QUICK);
    wait_for_size(".stderr", 1);
    kill(run, SIGINT);
    assert_int_equal(number_after(wait_for(run).err, "which has "), saved);
    succeed(same_as_a_shorter_run);
}

static void report_gives_what_the_run_gave(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run pig --agent hold:at=9 --set goal=30 --metrics --cross-check random",
        "run durak --shard 2/3 --seed 1",
        "compare connect4 --agent greedy --agent random",
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        const char *printed = succeed(formatted(
            "rm -rf r before; playtest %s --games 60 --log none --out r && cp -r r before",
            commands[i]));
        assert_string_equal(succeed("rm r/summary.json r/report.html && playtest report r"),
                            printed);
        succeed("diff -r r before");
        assert_fails("rm r/checkpoint.bin && playtest report r", 0, "is from its summary.json");
        assert_fails("rm r/summary.json && playtest report r", 2, "--resume");
    }
}

static void a_cross_check_s_games_are_replayed_with_its_own_agent(void **state)
{
    (void)state;
    const char *command = "playtest run pig --seed 1 --games 20 --agent hold --agent hold:at=9 "
                          "--agent hold --cross-check random";
    succeed(formatted("%s --log none --out r && %s --out logged", command, command));
    const char *heading = "Replay the longest game:";
    const char *played = line_after(succeed("playtest report r/cross-check"), heading);
    const char *logged = line_after(succeed("playtest report logged/cross-check"), heading);
    assert_string_equal(succeed(played), succeed(logged));
}

/* This one is sound, and of the same games, but has more of them than the run. */
static void a_checkpoint_that_does_not_fit_is_ignored(void **state)
{
    (void)state;
    const char *command =
        "playtest compare pig --agent hold --agent random --seed 1 --log none --games";
    succeed(formatted("%s 60 --out long && %s 24 --out whole && cp -r whole r && "
                      "cp long/checkpoint.bin r",
                      command, command));
    assert_fails(formatted("%s 24 --out r --resume", command), 0, "which has 0 games");
    assert_same_run("r", "whole");
}

/* The summary claims more games than a resumed command could come to in the time. */
static void a_stop_keeps_a_summary_of_more_games(void **state)
{
    (void)state;
    static const char *const commands[] = {"run pig --log none", "diff pig --set goal=50"};
    for (int i = 0; i < PT_COUNT(commands); i++) {
        succeed(formatted("playtest %s --games 9 --out r --force && rm r/checkpoint.bin && "
                          "jq '.games = 999999999' r/summary.json >kept && cp kept r/summary.json",
                          commands[i]));
        pid_t run =
            start_playtest(formatted("%s --games 1e9 --out r --resume --threads 1", commands[i]));
        wait_for_size("r/checkpoint.bin", i == 0 ? 1 : 50000);
        kill(run, SIGINT);
        assert_int_equal(wait_for(run).status, 130);
        succeed("cmp kept r/summary.json");
    }
}

static void a_stopped_experiment_says_that_it_is_partial(void **state)
{
    (void)state;
    pid_t run = start_playtest("diff pig --set goal=50 --games 1e9 --threads 1 --out r");
    wait_for_size("r/checkpoint.bin", 50000);
    kill(run, SIGTERM);
    assert_int_equal(wait_for(run).status, 130);
    assert_string_equal(succeed("jq .partial r/summary.json"), "true\n");
    assert_contains(succeed("playtest report r"), "This is partial");
    assert_string_equal(succeed("playtest diff pig --set goal=50 --games 9 --json | jq .partial"),
                        "null\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_killed_run_is_reported_and_resumed_from_its_totals),
        scratch_test(report_gives_what_the_run_gave),
        scratch_test(a_cross_check_s_games_are_replayed_with_its_own_agent),
        scratch_test(a_checkpoint_that_does_not_fit_is_ignored),
        scratch_test(a_stop_keeps_a_summary_of_more_games),
        scratch_test(a_stopped_experiment_says_that_it_is_partial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
