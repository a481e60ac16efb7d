#include "tests/e2e/bots/support.h"

#include "sim/bots/bot.h"
#include "sim/load/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

/* Starts a child, and a grandchild that leaves its parent, group and session. Each notes its id. */
#define SPAWN                                                                       \
    "sleep 300 & echo $! >>ids; (setsid sh -c 'echo $$ >>ids; exec sleep 300' &)\n" \
    "echo $$ >>ids; until [ $(($(wc -l <ids) % 3)) = 0 ]; do sleep 0.01; done; "

enum { MAX_PAUSES = 10000 };

static void pause_briefly(int *pauses)
{
    assert_true(++*pauses < MAX_PAUSES);
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
}

static int count_survivors(void)
{
    const char *ids = read_text("ids");
    int survivors = 0;
    assert_true(*ids);
    for (char *end; *ids; ids = end + 1)
        survivors += kill((pid_t)strtol(ids, &end, 10), 0) == 0 || errno != ESRCH;
    return survivors;
}

/* The bot does `misdeed` in the first seat, which it has in game 1, and plays game 2 well. */
static void assert_forfeits(const char *misdeed, const char *end, const char *reason)
{
    pt_text text = {0};
    pt_text_printf(&text, "if [ $seat = 1 ]; then %s\nelse %s; fi", misdeed, FIRST);
    write_bot(keep_text(&text));
    shell_result run = shell("playtest run kuhn --games 2 --move-timeout 60" WITH_BOT);
    assert_contains(run.err, reason);
    assert_int_equal(run.status, 0);
    assert_int_equal(games_ending(end), 1);
    assert_int_equal(games_ending("finished"), 1);
    assert_contains(read_text("r/agent-1.stderr"), reason);
}

static void a_crash_loses_the_game_and_the_bot_is_restarted(void **state)
{
    (void)state;
    write_bot("if [ $games = 2 ]; then echo last words >&2; exit 7; fi; " FIRST);
    shell_result run = shell("playtest run kuhn --games 4 --threads 1 --fixed-seats" WITH_BOT);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "lost game 2 by agent_crash");
    assert_contains(run.err, "exit status was 7");
    assert_contains(read_text("r/agent-1.stderr"), "last words\n");
    assert_json_is(value_at(parse_strict(read_text("r/summary.json")), "ends"),
                   "{'finished': 2, 'agent_crash': 2}");
    assert_contains(succeed("playtest replay r --game 4"), "Seat 1 loses by agent_crash");

    succeed("playtest run kuhn --games 1 --seed 1 --out r --force");
    assert_false(pt_file_exists("r/agent-1.stderr"));
}

static void rivals_share_a_forfeit_and_its_record_is_checked(void **state)
{
    (void)state;
    shell("playtest run pig --games 1 --seed 1 --out r --agent hold --agent exec:true --agent "
          "random");
    json_t *record = parse_strict(read_text("r/games.jsonl"));
    assert_json_is(value_at(record, "wins"), "[0.5, 0, 0.5]");
    assert_json_is(value_at(record, "failed_seat"), "2");
    assert_json_is(value_at(record, "fault"), "'the bot exited or closed its output'");
    succeed("playtest replay r --game 1");
    succeed("sed -i 's/\"failed_seat\":2/\"failed_seat\":3/' r/games.jsonl");
    assert_fails("playtest replay r --game 1", 1, "failed_seat: the log has 3, and the replay 2");
}

static void each_way_to_end_its_output_is_a_crash(void **state)
{
    (void)state;
    assert_forfeits("kill -9 $$", "agent_crash", "exit status was 137");
    assert_forfeits("sleep 300 & exit 5", "agent_crash", "exit status was 5");
    assert_forfeits("exec <&-; printf '{\"action\":'; exit", "agent_crash", "its output ended");
}

static void each_wrong_answer_is_illegal(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"echo hello", "it wrote `hello`: expected a JSON object"},
        {"printf '\\377\\0\\n'", "expected a JSON object"},
        {"echo '{\"action\":\"raise\"}'", "not one of: check, bet"},
        {"echo '{\"action\":0}'", "action: expected"},
        {"echo '{\"move\":\"bet\"}'", "action"},
        {"printf '{\"action\":\"bet\"}\\n{}\\n'", "more after its answer"},
        {"echo '{\"request\":\"smaple\"}'", "sample"},
        {"echo '{\"request\":\"sample\",\"observe\":3}'", "observe: expected"},
        {"echo '{\"request\":\"sample\",\"into\":1}'", "no sampled state 1"},
        {"echo '{\"request\":\"apply\",\"state\":1,\"action\":\"bet\"}'", "no sampled state 1"},
        {"yes '{\"request\":\"sample\"}' | head -n 4097 & cat >/dev/null", "may hold 4096 states"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_forfeits(cases[i][0], "agent_illegal", cases[i][1]);
}

static void a_flood_is_illegal(void **state)
{
    (void)state;
    assert_forfeits("cat /dev/zero", "agent_illegal", "it wrote over 1048576 bytes");
    assert_forfeits("yes '{\"request\":\"sample\"}'", "agent_illegal", "it wrote over");
}

static void each_way_to_hang_is_a_timeout(void **state)
{
    (void)state;
    const char *asks_for_ever = "echo '{\"request\":\"sample\"}'; while read -r reply; do\n"
                                "echo '{\"request\":\"sample\",\"into\":1}'; done";
    const char *const *hangs = PT_WORDS("sleep 300", "printf '{\"action\":\"bet\"}'; sleep 300",
                                        "kill -STOP $$", "yes ''", "yes >&2", asks_for_ever);
    for (; *hangs; hangs++) {
        write_bot(*hangs);
        assert_fails("playtest run kuhn --games 1 --move-timeout 0.05" WITH_BOT, 2,
                     "--move-timeout");
        assert_int_equal(games_ending("agent_timeout"), 1);
    }
    assert_contains(succeed("playtest replay r --game 1"), "Seat 1 loses by agent_timeout");
}

static void standard_error_is_capped_and_never_blocks(void **state)
{
    (void)state;
    write_bot("yes | head -c 1500000 >&2; " FIRST);
    succeed("playtest run kuhn --games 1" WITH_BOT);
    const char *kept = read_text("r/agent-1.stderr");
    assert_in_range(strlen(kept), PT_MAX_STDERR, PT_MAX_STDERR + 100);
    assert_contains(kept + PT_MAX_STDERR, "no more of this bot's standard error is kept");
}

static void a_bot_that_never_works_stops_the_run(void **state)
{
    (void)state;
    const char *const *commands =
        PT_WORDS("playtest run pig --games 1e9 --seed 1 --out r --agent 'exec:echo no module >&2'",
                 "playtest compare pig --games 1e9 --seed 1 --out c --move-timeout 60 --agent "
                 "random --agent hold"
                 " --agent 'exec:echo no module >&2'");
    for (; *commands; commands++) {
        shell_result run = shell(*commands);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "failed every game from the start");
        assert_contains(run.err, "\n  no module\n");
    }
}

static void no_process_outlives_a_run_or_a_forfeit(void **state)
{
    (void)state;
    write_bot(SPAWN FIRST);
    succeed("playtest run connect4 --games 1 --set moves=121212" WITH_BOT);
    assert_int_equal(count_survivors(), 0);
    write_bot(SPAWN "echo wrong; sleep 300");
    assert_fails("playtest run kuhn --games 1" WITH_BOT, 2, "agent_illegal");
    assert_int_equal(count_survivors(), 0);
}

static pid_t start_waiting_run(void)
{
    write_bot("trap '' INT TERM HUP; " SPAWN "touch ready; wait");
    pid_t run = start_playtest("run kuhn --threads 1 --move-timeout 1000" WITH_BOT);
    for (int pauses = 0; !pt_file_exists("ready");)
        pause_briefly(&pauses);
    assert_int_equal(count_survivors(), 3);
    return run;
}

static void ctrl_c_ends_a_wait_and_is_no_forfeit(void **state)
{
    (void)state;
    pid_t run = start_waiting_run();
    kill(run, SIGINT);
    shell_result result = wait_for(run);
    assert_int_equal(result.status, PT_INTERRUPTED);
    assert_contains(result.err, "interrupted before any game ended");
    assert_int_equal(count_survivors(), 0);
}

static void no_process_outlives_a_killed_run(void **state)
{
    (void)state;
    pid_t run = start_waiting_run();
    kill(run, SIGKILL);
    assert_int_equal(waitpid(run, NULL, 0), run);
    for (int pauses = 0; count_survivors() > 0;)
        pause_briefly(&pauses);
}

static void a_bot_inherits_only_its_three_streams(void **state)
{
    (void)state;
    write_bot(FIRST);
    succeed("playtest run kuhn --games 4 --seed 1 --threads 1 --out r 7>extra"
            " --agent 'exec:(ls /proc/$$/fd >>open); sh bot.sh'");
    assert_string_equal(succeed("sort -u open"), "0\n1\n2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_crash_loses_the_game_and_the_bot_is_restarted),
        scratch_test(rivals_share_a_forfeit_and_its_record_is_checked),
        scratch_test(each_way_to_end_its_output_is_a_crash),
        scratch_test(each_wrong_answer_is_illegal),
        scratch_test(a_flood_is_illegal),
        scratch_test(each_way_to_hang_is_a_timeout),
        scratch_test(standard_error_is_capped_and_never_blocks),
        scratch_test(a_bot_that_never_works_stops_the_run),
        scratch_test(no_process_outlives_a_run_or_a_forfeit),
        scratch_test(ctrl_c_ends_a_wait_and_is_no_forfeit),
        scratch_test(no_process_outlives_a_killed_run),
        scratch_test(a_bot_inherits_only_its_three_streams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
