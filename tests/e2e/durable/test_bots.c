/* What befalls a whole job is not its bots' fault. */
#include "tests/e2e/bots/support.h"
#include "tests/e2e/durable/stopping.h"

#include <signal.h>
#include <stdlib.h>

/* In its third game, the bot gives its id and waits for the file `go`. */
#define WAITS_IN_GAME_3                          \
    "if [ $games = 3 ]; then echo $$ >bot.pid; " \
    "until [ -e go ]; do sleep 0.01; done; fi; " FIRST

static pid_t waiting_bot(void)
{
    wait_for_size("bot.pid", 1);
    return (pid_t)strtol(read_text("bot.pid"), NULL, 10);
}

static void a_bot_that_is_signalled_first_loses_no_game(void **state)
{
    (void)state;
    write_bot(WAITS_IN_GAME_3);
    pid_t run = start_playtest("run pig --games 9 --threads 1 --fixed-seats" WITH_BOT);
    kill(waiting_bot(), SIGTERM);
    sleep_for(0.05);
    kill(run, SIGTERM);
    shell_result result = wait_for(run);
    assert_int_equal(result.status, 130);
    assert_contains(result.err, "kept the first 2 of 9 games");
    assert_int_equal(games_ending("agent_crash"), 0);
}

static void a_bot_that_is_signalled_alone_does(void **state)
{
    (void)state;
    write_bot("[ $games = 3 ] && kill $$; " FIRST);
    succeed("playtest run pig --games 4 --threads 1 --fixed-seats" WITH_BOT);
    assert_int_equal(games_ending("agent_crash"), 1);
}

static void a_suspension_is_no_timeout(void **state)
{
    (void)state;
    write_bot(WAITS_IN_GAME_3);
    pid_t run =
        start_playtest("run pig --games 4 --threads 1 --fixed-seats --move-timeout 2" WITH_BOT);
    waiting_bot();
    kill(run, SIGSTOP);
    sleep_for(2.1);
    kill(run, SIGCONT);
    sleep_for(0.1);
    write_text("go", "");
    assert_int_equal(wait_for(run).status, 0);
    assert_int_equal(games_ending("agent_timeout"), 0);
}

static void a_log_ends_with_the_game_at_which_a_bot_is_given_up(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run pig --agent exec:true", "compare pig --agent exec:true --agent random --agent hold"};
    for (int i = 0; i < PT_COUNT(commands); i++) {
        for (int threads = 1; threads <= 3; threads++) {
            assert_fails(formatted("playtest %s --games 6k --compress --out r --force --threads %d",
                                   commands[i], threads),
                         2, "failed every game");
            assert_string_equal(succeed("zstd -d r/*.zst -fo log && jq -sc '[.[-1].end, "
                                        "(map(select(.end == \"agent_crash\")) | length)]' log"),
                                "[\"agent_crash\",10]\n");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_bot_that_is_signalled_first_loses_no_game),
        scratch_test(a_bot_that_is_signalled_alone_does),
        scratch_test(a_suspension_is_no_timeout),
        scratch_test(a_log_ends_with_the_game_at_which_a_bot_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
