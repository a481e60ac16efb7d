/* A script that fails or gets stuck in play. */
#include "tests/e2e/scripts/support.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

#define HASTY "export PLAYTEST_PATIENCE=0.1; "
#define REPLAY "Replay that game:"

static long number_after(const char *text, const char *words)
{
    assert_contains(text, words);
    return strtol(strstr(text, words) + strlen(words), NULL, 10);
}

/* Holds that the command, and the replay that it prints, both stop at the marked line. Returns what
 * the command said, and the replay's story. */
static shell_result assert_stops_at(const char *command, const char *mark)
{
    shell_result ran = shell(formatted(HASTY "playtest %s --seed 3", command));
    assert_contains(ran.err, trap_line(mark));
    assert_int_equal(ran.status, 1);
    shell_result replayed = shell(formatted(HASTY "%s", line_after(ran.err, REPLAY)));
    assert_contains(replayed.err, trap_line(mark));
    assert_int_equal(replayed.status, 1);
    return (shell_result){.out = replayed.out, .err = ran.err};
}

static void assert_keeps_the_games_before(const char *trap, const char *mark, const char *said)
{
    long game = 0;
    for (int threads = 1; threads <= 3; threads += 2) {
        shell_result ran = assert_stops_at(
            formatted("run trap.lua --set trap=%s --threads %d --out a --force", trap, threads),
            mark);
        assert_true(game == 0 || game == number_after(ran.err, said));
        game = number_after(ran.err, said);
        assert_true(game > 1);
        assert_contains(ran.err, trap_line("CALL"));
        assert_contains(ran.out, "near the trap");
        succeed(formatted("playtest run trap.lua --set trap=%s --seed 3 --games %ld --out b "
                          "--force && cmp a/games.jsonl b/games.jsonl && "
                          "cmp a/summary.json b/summary.json && playtest report a",
                          trap, game - 1));
    }
}

static void an_error_stops_the_run_and_keeps_the_games_before(void **state)
{
    (void)state;
    assert_keeps_the_games_before("error", "ERROR", "the script failed in game ");
}

static void so_does_an_endless_loop(void **state)
{
    (void)state;
    assert_keeps_the_games_before("loop", "LOOP", "the script got stuck in game ");
}

static void a_failure_in_the_first_game_leaves_no_run(void **state)
{
    (void)state;
    assert_stops_at("run trap.lua --set trap=error --set odds=1 --out a", "ERROR");
    succeed("test ! -e a/run.json");
}

static void a_failure_inside_a_search_is_found(void **state)
{
    (void)state;
    const char *run = "run trap.lua --set place=evaluate --agent meek --agent mcts:depth=1 --force";
    assert_stops_at(formatted("%s --set trap=error", run), "ERROR");
    assert_stops_at(formatted("%s --set trap=loop --threads 1", run), "LOOP");
}

static void a_comparison_s_game_replays_with_its_deal_and_opening(void **state)
{
    (void)state;
    const char *compare = "compare trap.lua --agent meek --agent meek --set trap=error --force";
    assert_contains(assert_stops_at(compare, "ERROR").err, " --deal ");
    /* These agents never take 3, so only an opening can spring the trap. */
    shell_result ran =
        assert_stops_at(formatted("%s --set odds=1 --set opening=33", compare), "ERROR");
    assert_contains(ran.out, "3 (opening)");
}

static void an_experiment_s_game_replays_under_the_rules_that_failed(void **state)
{
    (void)state;
    assert_stops_at("diff trap.lua --set trap=error", "ERROR");
    assert_stops_at("sweep trap.lua --vary trap=none,loop --threads 1", "LOOP");
    assert_stops_at("tune trap.lua --set trap=error --vary stones=9..12", "ERROR");
    assert_stops_at("run trap.lua --set trap=error --set place=evaluate --games 200 "
                    "--cross-check greedy",
                    "ERROR");
}

static void assert_every_other_command_finds(const char *trap, const char *mark)
{
    succeed("playtest run trap.lua --games 1 --set odds=1 --out sound");
    write_json("scenarios/s.json",
               "{'state': {'stones': 4}, 'play': ['1'], 'expect': {'outcome': null}}");
    const char *const *commands =
        PT_WORDS("perft trap.lua --depth 5", "test trap.lua", "replay trap.lua --seed 1 --game 1",
                 "verify sound", "check trap.lua --games 1 --threads 1");
    for (; *commands; commands++) {
        shell_result ran =
            shell(formatted(HASTY "playtest %s --set odds=1 --set trap=%s 2>&1", *commands, trap));
        assert_contains(ran.out, trap_line(mark));
        assert_int_equal(ran.status, 1);
    }
}

static void every_other_command_names_an_error_s_line(void **state)
{
    (void)state;
    assert_every_other_command_finds("error", "ERROR");
}

static void every_other_command_names_a_loop_s_line(void **state)
{
    (void)state;
    assert_every_other_command_finds("loop", "LOOP");
}

static void a_loop_that_prints_has_a_story_of_bounded_length(void **state)
{
    (void)state;
    shell_result ran = shell(HASTY "PLAYTEST_COMPILER=off playtest replay trap.lua --seed 1 "
                                   "--game 1 --set odds=1 --set trap=chatter");
    assert_contains(ran.out, "more events in this step");
    assert_true(strlen(ran.out) < 50000);
}

static void a_slow_script_is_not_accused_even_when_suspended(void **state)
{
    (void)state;
    setenv("PLAYTEST_PATIENCE", "0.3", 1);
    pid_t process = start_playtest("run trap.lua --set odds=1 --set trap=slow --games 15");
    unsetenv("PLAYTEST_PATIENCE");
    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    kill(process, SIGSTOP);
    nanosleep(&(struct timespec){.tv_nsec = 600000000}, NULL);
    kill(process, SIGCONT);
    assert_int_equal(wait_for(process).status, 0);
}

static void the_variables_are_vetted(void **state)
{
    (void)state;
    assert_fails("PLAYTEST_PATIENCE=soon playtest run trap.lua", 2, "expected seconds");
    assert_fails("PLAYTEST_COMPILER=no playtest run trap.lua", 2, "expected on or off");
}

static void a_built_in_call_that_does_not_return_has_its_line(void **state)
{
    (void)state;
    shell_result ran = assert_stops_at("run trap.lua --set trap=pattern --threads 1", "PATTERN");
    assert_contains(ran.err, "a built-in function, such as a pattern match, does not return");
    assert_contains(ran.err, "kept the first");
}

static void so_has_one_at_the_top_level_or_in_prepare(void **state)
{
    (void)state;
    succeed("cat > top.lua <<'END'\n"
            "local Game = require('trap'):extend({})\n"
            "local function stick() local at = ('a'):rep(99):find(('a*'):rep(20) .. 'b') end\n"
            "stick()\n"
            "return Game\n"
            "END\n"
            "sed 's/^stick()/Game.prepare = stick/' top.lua > late.lua");
    assert_fails(HASTY "playtest list top.lua", 2, "top.lua:2: a built-in function");
    assert_fails(HASTY "playtest run late.lua", 2, "late.lua:2: a built-in function");
}

static void so_has_a_full_memory_or_stack(void **state)
{
    (void)state;
    const char *run = "run trap.lua --threads 1 --force --set trap=";
    assert_contains(assert_stops_at(formatted("%smemory", run), "MEMORY").err, "256 MiB");
    assert_contains(assert_stops_at(formatted("%srecursion", run), "RECURSION").err,
                    "stack overflow");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        script_test(an_error_stops_the_run_and_keeps_the_games_before),
        script_test(so_does_an_endless_loop),
        script_test(a_failure_in_the_first_game_leaves_no_run),
        script_test(a_failure_inside_a_search_is_found),
        script_test(a_comparison_s_game_replays_with_its_deal_and_opening),
        script_test(an_experiment_s_game_replays_under_the_rules_that_failed),
        script_test(every_other_command_names_an_error_s_line),
        script_test(every_other_command_names_a_loop_s_line),
        script_test(a_loop_that_prints_has_a_story_of_bounded_length),
        script_test(a_slow_script_is_not_accused_even_when_suspended),
        script_test(the_variables_are_vetted),
        script_test(a_built_in_call_that_does_not_return_has_its_line),
        script_test(so_has_one_at_the_top_level_or_in_prepare),
        script_test(so_has_a_full_memory_or_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
