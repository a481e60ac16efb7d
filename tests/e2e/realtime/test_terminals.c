/* host and join on pseudo-terminals. Every host is on loopback, at a port that the system picks. */
#include "tests/e2e/pty.h"

#include <signal.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#define UP "\033[A"
#define CTRL_Z "\032"
#define ENTERS_SCREEN "\033[?1049h"
#define LEAVES_SCREEN "\033[0m\033[?7h\033[?25h\033[?1049l"
#define HOST "host worm --listen :0 "

/* The command that a host shows, without the program's name. */
static const char *invitation(pty *host, const char *ending)
{
    pty_expect(host, "playtest join 127.0.0.1:");
    const char *port = pty_expect(host, ending);
    return formatted("join 127.0.0.1:%.*s", (int)strspn(port, "0123456789"), port);
}

static bool is_raw(int screen)
{
    struct termios modes;
    assert_int_equal(tcgetattr(screen, &modes), 0);
    tcflag_t usual = ICANON | ECHO | IEXTEN;
    bool is_cooked = (modes.c_lflag & usual) == usual && modes.c_iflag & IXON;
    assert_true(is_cooked || !(modes.c_lflag & usual));
    return !is_cooked;
}

/* Returns what the program wrote after it gave the screen back. */
static const char *finish_restored(pty *terminal, int status)
{
    int screen = dup(terminal->screen);
    pty_expect(terminal, LEAVES_SCREEN);
    const char *rest = pty_finish(terminal, status);
    assert_false(is_raw(screen));
    close(screen);
    return rest;
}

/* A key that comes just as a round ends is dropped, so it is pressed again at each new row. */
static void steer(pty *terminal, const char *key, pty *watched, const char *score_row)
{
    do
        pty_type(terminal, key);
    while (!strstr(pty_expect(watched, "\033[K"), score_row));
}

static void two_guests_play_and_the_match_replays(void **state)
{
    (void)state;
    pty host = pty_start("", HOST "--local 0 --guests 2 --players 3 --set rounds=100 "
                                  "--set tick_ms=30 --out run");
    const char *join = invitation(&host, "\n");
    pty first = pty_start("NO_COLOR=1", join);
    pty_expect(&first, "Waiting for 1 more");
    assert_true(is_raw(first.screen));
    pty second = pty_start("NO_COLOR=1", join);
    pty_expect(&first, "Seats: 1 you, 2 person, 3 agent");
    pty_expect(&second, "Seats: 1 person, 2 you, 3 agent");
    steer(&second, UP, &first, "2 ↑");
    steer(&first, "s", &second, "1 ↓");

    pty third = pty_start("", join);
    assert_contains(pty_finish(&third, 2), "refused: no seat is free");
    pty_type(&second, "q");
    pty_expect(&second, "Press q again");
    pty_type(&second, "q");
    assert_string_equal(finish_restored(&second, 0), "");
    pty_expect(&first, "2 gone");
    pty_type(&host, CTRL_C);
    assert_contains(pty_finish(&host, 130), "replay run --game 1");
    assert_contains(finish_restored(&first, 0), "The host has left.");

    const char *story = succeed("playtest replay run --game 1");
    assert_contains(story, "Seat 2 turns up");
    assert_contains(story, "Seat 1 turns down");
    assert_contains(succeed("playtest verify run"), "0 of 1 game differ");
    succeed("cp run/summary.json live.json && playtest report run --json | cmp - live.json");
}

static void one_alone_plays_again_with_no_server(void **state)
{
    (void)state;
    pty alone = pty_start("", "host worm --players 1 --seed 5 --set tick_ms=10 --set food=0");
    pty_expect(&alone, "Game over!");
    pty_expect(&alone, "Play again?");
    pty_type(&alone, "y");
    pty_expect(&alone, "Get ready!");
    pty_expect(&alone, "Play again?");
    pty_type(&alone, "n");
    const char *said = finish_restored(&alone, 0);
    assert_contains(said, "replay results/worm-5-play --game 1");
    assert_contains(said, "replay results/worm-6-play --game 1");
    assert_contains(succeed("playtest replay results/worm-6-play --game 1"), "into the wall");
    assert_contains(succeed("playtest verify results/worm-6-play"), "0 of 1 game differ");
}

static void two_share_a_keyboard(void **state)
{
    (void)state;
    pty pair = pty_start("NO_COLOR=1", "host worm --local 2 --set rounds=100 --set tick_ms=30");
    pty_expect(&pair, "Seat 1: WASD   Seat 2: arrows");
    steer(&pair, "w", &pair, "1 ↑");
    steer(&pair, "\033[B", &pair, "2 ↓");
    pty_type(&pair, "qq");
    assert_contains(finish_restored(&pair, 0), "left unfinished");
}

static void enter_starts_with_an_agent_in_the_free_seat(void **state)
{
    (void)state;
    pty host = pty_start("", HOST "--agent hungry --set rounds=1 --set tick_ms=10 --out run");
    pty_expect(&host, "Waiting for 1 more");
    pty_type(&host, "\r");
    pty_expect(&host, "Play again?");
    pty_type(&host, CTRL_D);
    finish_restored(&host, 0);
    assert_json_is(value_at(parse_strict(read_text("run/run.json")), "agents"),
                   "['human', 'hungry']");
}

/* SIGKILL cannot be caught, and so shows that these checks can fail. */
static void every_signal_leaves_the_terminal_as_it_was(void **state)
{
    (void)state;
    static const int cases[][2] = {
        {SIGINT, 130},
        {SIGTERM, 130},
        {SIGHUP, 130},
        {SIGQUIT, 128 + SIGQUIT},
        {SIGABRT, 128 + SIGABRT},
        {SIGSEGV, 128 + SIGSEGV},
    };
    pty host = pty_start("", HOST "--local 0 --guests 6");
    const char *join = invitation(&host, "\n");
    for (int i = 0; i < 2 * PT_COUNT(cases); i++) {
        pty player = pty_start("ASAN_OPTIONS=handle_segv=0", i % 2 ? join : HOST);
        pty_expect(&player, "q: quit");
        assert_true(is_raw(player.screen));
        kill(player.process, cases[i / 2][0]);
        finish_restored(&player, cases[i / 2][1]);
    }
    pty doomed = pty_start("", join);
    pty orphan = pty_start("", join);
    pty_expect(&doomed, "q: quit");
    pty_expect(&orphan, "q: quit");
    int screen = dup(doomed.screen);
    kill(doomed.process, SIGKILL);
    pty_finish(&doomed, 128 + SIGKILL);
    assert_true(is_raw(screen));
    close(screen);

    kill(host.process, SIGKILL);
    pty_finish(&host, 128 + SIGKILL);
    assert_contains(finish_restored(&orphan, 3), "the connection was lost");
}

/* Only a shell with job control lets a program stop. */
static void ctrl_z_gives_the_terminal_back_until_fg(void **state)
{
    (void)state;
    write_text("job.sh", "\"$PROGRAM\" " HOST "\necho it has stopped\nread -r line\nfg\n");
    pty shell = pty_start("PROGRAM=\"$PLAYTEST\" PLAYTEST=/bin/sh", "-m job.sh");
    pty_expect(&shell, "q: quit");
    pty_type(&shell, CTRL_Z);
    pty_expect(&shell, LEAVES_SCREEN);
    pty_expect(&shell, "it has stopped");
    assert_false(is_raw(shell.screen));
    pty_type(&shell, "\n");
    pty_expect(&shell, ENTERS_SCREEN);
    pty_expect(&shell, "Score board");
    assert_true(is_raw(shell.screen));
    pty_type(&shell, "q");
    finish_restored(&shell, 0);
}

static void bad_usage_is_refused_before_any_play(void **state)
{
    (void)state;
    write_text("old/run.json", "{}");
    static const char *const cases[][2] = {
        {"host connect4", "use \"playtest play\" in the terminal, or \"playtest serve\""},
        {"host worm --players 1", "needs a terminal"},
        {"host worm --players 1 --local 2", "make 2 people, and there is only 1 seat"},
        {"host worm --guests 6", "make 7 people, and there are only 6 seats"},
        {"host worm --local 0 --guests 0", "nobody to play"},
        {"host worm --guests 0 --listen :0", "no seat is left for a guest"},
        {"host worm --listen :x", "--listen: expected a port"},
        {"host worm --guests 0 --agent carefull", "careful"},
        {"host worm --guests 0 --agent human", "--local and --guests"},
        {"host worm --guests 0 --out old", "already holds a run"},
        {"host worm --guests 0 --out job/run", "--out"},
        {"join '[::1'", "expected HOST"},
    };
    write_text("job", "");
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_fails(formatted("playtest %s", cases[i][0]), 2, cases[i][1]);
}

int main(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(SIGQUIT, SIG_DFL);
    const struct CMUnitTest tests[] = {
        scratch_test(two_guests_play_and_the_match_replays),
        scratch_test(one_alone_plays_again_with_no_server),
        scratch_test(two_share_a_keyboard),
        scratch_test(enter_starts_with_an_agent_in_the_free_seat),
        scratch_test(every_signal_leaves_the_terminal_as_it_was),
        scratch_test(ctrl_z_gives_the_terminal_back_until_fg),
        scratch_test(bad_usage_is_refused_before_any_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
