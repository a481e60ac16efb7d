#include "sim/load/files.h"
#include "tests/e2e/durable/stopping.h"

#include <signal.h>
#include <stdlib.h>

static void a_stop_prints_the_command_that_goes_on(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL);
    for (int i = 0; i < PT_COUNT(signals); i++) {
        pid_t run = start_playtest("run pig --games 1e9 --force --compress --out 'my run'");
        wait_for_size("my run/games.jsonl.zst", 1);
        kill(run, signals[i]);
        shell_result result = wait_for(run);
        assert_int_equal(result.status, 130);
        long long seed = number_after(result.err, "with seed ");
        assert_contains(
            line_after(result.err, "Go on from here:"),
            formatted(" run pig --games 1e9 --compress --out 'my run' --seed %lld --resume", seed));
        succeed(formatted(
            "playtest run pig --seed %lld --games %lld --out whole && zstd -d my*/*.zst && "
            "cmp my*/games.jsonl whole/games.jsonl && cmp my*/summary.json "
            "whole/summary.json && rm -r my* whole",
            seed, number_after(result.err, "kept the first ")));
    }
}

static void a_stop_does_not_wait_for_an_agent(void **state)
{
    (void)state;
    pid_t run = start_playtest("run connect4 --agent 'exec:touch thinking; exec sleep 1000' "
                               "--move-timeout 1000 --threads 1 --out r");
    wait_for_size("thinking", 0);
    kill(run, SIGINT);
    assert_int_equal(wait_for(run).status, 130);
    assert_false(pt_file_exists("r/run.json"));
}

/* Each of these keeps all its games, so only the new ones are played. */
static void a_run_grows_to_more_games(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run talisman --metrics --agent greedy --agent random --agent random --max-turns 40",
        "run talisman --metrics --log none --agent greedy --agent random --max-turns 40",
        "run dungeon --log none",
        "run pig --compress --cross-check random",
        "run pig --log none --cross-check random",
        "compare talisman --agent random --agent random --max-turns 40 --log none",
        "compare connect4 --agent greedy --agent random --log none",
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        const char *command = formatted("playtest %s --seed 3 --games", commands[i]);
        succeed(formatted("%s 60 --out whole && %s 24 --out r", command, command));
        assert_fails(formatted("%s 60 --out r --resume", command), 0, "in r, which has 24 games");
        assert_same_run("r", "whole");
        assert_fails(formatted("%s 60 --out r --resume", command), 0, "in r, which has 60 games");
        assert_same_run("r", "whole");
        succeed("rm -r r whole");
    }
}

static void a_run_grows_to_a_finer_precision_or_a_verdict(void **state)
{
    (void)state;
    static const char *const logs[] = {"moves", "none"};
    for (int i = 0; i < PT_COUNT(logs); i++) {
        succeed(formatted(
            "go() { playtest run kuhn --seed 1 --log %s \"$@\"; }; go --precision 2%% --out "
            "whole && go --precision 5%% --out r && go --precision 2%% --out r --resume",
            logs[i]));
        assert_same_run("r", "whole");
        succeed(formatted(
            "rm -r r whole; go() { playtest compare pig --agent hold:at=20 --agent hold:at=8 "
            "--sprt 0,10 --seed 1 --log %s \"$@\"; }; go --out whole && ! go --games 40 --out r "
            "&& go --out r --resume && go --out r --resume",
            logs[i]));
        assert_same_run("r", "whole");
        succeed("rm -r r whole");
    }
}

static void an_experiment_plays_only_what_it_lacks(void **state)
{
    (void)state;
    /* 640 games fill an experiment's first two windows. */
    succeed("playtest diff pig --set goal=50 --seed 1 --games 1k --out whole && "
            "playtest diff pig --set goal=50 --seed 1 --games 640 --out r");
    assert_fails("playtest diff pig --set goal=50 --games 1k --out r --resume", 0,
                 "Took 1280 games from the checkpoint, and played 720");
    assert_same_run("r", "whole");

    const char *tune = "playtest tune pig --balance seat --vary goal=20..60:20 --seed 1 --games";
    succeed(formatted("rm -r r whole; %s 8k --out whole && cp -r whole r", tune));
    assert_fails(formatted("%s 8k --out r --resume", tune), 0, "and played 0\n");
    assert_fails(formatted("%s 9k --out r --resume", tune), 2, "games was 8000 and is now 9000");
    shell_result result =
        shell(formatted("printf damage | dd of=r/checkpoint.bin bs=1 seek=30000 conv=notrunc "
                        "&& %s 8k --out r --resume",
                        tune));
    assert_true(number_after(result.err, "Took ") > 0 &&
                number_after(result.err, "and played ") > 0);
    assert_same_run("r", "whole");
}

static void the_seed_comes_from_the_run(void **state)
{
    (void)state;
    succeed("playtest run pig --games 5 --seed 1 && touch -t 202001010000 results/pig-1/run.json");
    long long seed = number_after(shell("playtest run pig --games 5").err, "with seed ");
    succeed("playtest compare pig --agent random --agent hold --games 2 --seed 2");
    assert_fails("playtest run pig --games 9 --resume", 0,
                 formatted("in results/pig-%lld, which has 5", seed));
    assert_fails("playtest run pig --games 9 --resume --out results/pig-1", 0, "with seed 1 in");
    assert_fails("playtest run kuhn --games 9 --resume", 0, "Playing kuhn");
    succeed("playtest sweep pig --vary goal=10,20 --games 50");
    assert_fails("playtest sweep pig --vary goal=10,20 --games 50 --resume", 0, "and played 0\n");
}

/* Seed 1 is the oldest run, and seed 4 the newest. */
static void an_unfinished_run_of_the_same_games_comes_first(void **state)
{
    (void)state;
    succeed("for seed in 1 2 3 4; do playtest run pig --games 9 --seed $seed "
            "$([ $seed = 3 ] && echo --agent random) && "
            "touch -t 20200101000$seed results/pig-$seed/run.json; done; "
            "rm results/pig-1/summary.json results/pig-3/summary.json");
    assert_fails("playtest run pig --games 9 --resume", 0, "with seed 1 in");
    assert_fails("playtest run pig --games 9 --agent random --resume", 0, "with seed 3 in");
    assert_fails("playtest run pig --games 12 --resume", 0, "with seed 1 in");
    assert_fails("playtest run pig --games 12 --set goal=9 --resume", 2, "rules.goal was 100");

    /* These have fewer games than they asked for, and are finished. */
    static const char *const commands[] = {"run kuhn --precision 5%",
                                           "compare pig --agent hold --agent random --sprt 0,10"};
    for (int i = 0; i < PT_COUNT(commands); i++)
        assert_fails(formatted("rm -r results; go() { playtest %s \"$@\"; }; go --seed 1 && "
                               "go --seed 2 && rm results/*-1/summary.json && "
                               "touch -t 202001010000 results/*-1/run.json && go --resume",
                               commands[i]),
                     0, "with seed 1 in");
}

static void another_run_is_refused_with_the_difference(void **state)
{
    (void)state;
    static const struct {
        const char *command, *message;
    } cases[] = {
        {"run pig --agent hold --seed 2", "seed was \"1\" and is now \"2\""},
        {"run pig --agent hold --set goal=50", "rules.goal was 100 and is now 50"},
        {"run pig --agent random", "and is now \"random\", agents.2 was "},
        {"run pig --agent hold --players 3", "agents was "},
        {"run pig --agent hold --max-turns 9", "max_turns was "},
        {"run pig --agent hold --log events", "log was \"moves\" and is now \"events\""},
        {"run pig --agent hold --metrics", "metrics was nothing and is now true"},
        {"run pig --agent hold --precision 1%", "precision was nothing"},
        {"run pig --agent hold --cross-check random", "cross_check was nothing"},
        {"run pig --agent hold --seed 2 --force", "seed was "},
        {"run kuhn", "game was \"pig\" and is now \"kuhn\""},
        {"diff pig --set goal=9", "it was made by run, and this is diff"},
    };
    succeed("playtest run pig --agent hold --seed 1 --games 20 --out r && cp -r r before");
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_fails(formatted("playtest %s --games 30 --out r --resume", cases[i].command), 2,
                     cases[i].message);
    assert_fails("playtest run pig --agent hold --games 9 --out r --resume", 2,
                 "games was 20 and is now 9");
    assert_fails("playtest run pig --agent hold --games 30 --out r", 2, "add --resume");
    succeed("diff -r r before");
}

static void other_openings_are_refused(void **state)
{
    (void)state;
    const char *command =
        "playtest compare connect4 --agent greedy --agent random --openings lines --out r";
    succeed(formatted("printf '1\\n2\\n' >lines && %s --games 4 && %s --games 6 --resume", command,
                      command));
    succeed("cp lines moved && playtest compare connect4 --agent greedy --agent random "
            "--openings moved --out r --games 6 --resume");
    assert_fails(formatted("echo 3 >>lines && %s --games 8 --resume", command), 2,
                 "compare.openings_hash was ");
}

static void an_edited_log_is_not_written_on(void **state)
{
    (void)state;
    static const struct {
        const char *edit, *message;
    } cases[] = {
        {"sed 3d", "games.jsonl:3: expected game 3 here, found game 4"},
        {"sed '5s/,/, /'", "games.jsonl:5: this line is not as the run wrote it"},
        {"sed '7s/.$//'", "games.jsonl:7: "},
        {"iconv -t UTF-16", "games.jsonl:1: this line is not as the run wrote it"},
    };
    succeed("playtest run pig --seed 1 --games 20 --out r && mv r/games.jsonl log");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        succeed(
            formatted("%s log >r/games.jsonl && rm -rf before && cp -r r before", cases[i].edit));
        assert_fails("playtest run pig --games 30 --out r --resume", 2, cases[i].message);
        succeed("diff -r r before");
    }
    assert_fails("cp log r/games.jsonl && zstd r/games.jsonl && playtest run pig --games 30 --out "
                 "r --resume",
                 2, "has both");
    succeed("rm r/games.jsonl && playtest run pig --games 30 --out r --resume && playtest run pig "
            "--games 30 "
            "--seed 1 --out whole && zstd -dc r/games.jsonl.zst | cmp - whole/games.jsonl");
}

static void a_folder_has_one_writer(void **state)
{
    (void)state;
    pid_t run = start_playtest("run pig --games 1e9 --seed 1 --threads 1 --out r");
    wait_for_size("r/games.jsonl", 10000);
    kill(run, SIGSTOP);
    const char *refusals =
        succeed("for flag in --force --resume; do { playtest run pig --games 1e9 --out r $flag; "
                "echo =$?; } & done 2>&1; "
                "playtest report r 2>&1 >/dev/null; wait; test ! -e r/summary.json");
    assert_true(kill_outright(run));
    const char *message =
        formatted("playtest: another playtest is writing r (process %ld)\n", (long)run);
    assert_contains(refusals, message);
    assert_contains(strstr(refusals, message) + 1, message);
    assert_null(strstr(refusals, "=0"));
    assert_contains(refusals, "Leaving the files as they are: another playtest");
    assert_fails("playtest report r", 0, "is partial");
    assert_string_equal(succeed("ls -A r"), "games.jsonl\nreport.html\nrun.json\nsummary.json\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_stop_prints_the_command_that_goes_on),
        scratch_test(a_stop_does_not_wait_for_an_agent),
        scratch_test(a_run_grows_to_more_games),
        scratch_test(a_run_grows_to_a_finer_precision_or_a_verdict),
        scratch_test(an_experiment_plays_only_what_it_lacks),
        scratch_test(the_seed_comes_from_the_run),
        scratch_test(an_unfinished_run_of_the_same_games_comes_first),
        scratch_test(another_run_is_refused_with_the_difference),
        scratch_test(other_openings_are_refused),
        scratch_test(an_edited_log_is_not_written_on),
        scratch_test(a_folder_has_one_writer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
