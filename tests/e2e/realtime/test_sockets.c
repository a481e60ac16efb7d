/* A host with clients that misbehave, and a client with a host that does. All are the test's own,
 * on loopback. That ticks go on is shown by a match that ends, never by a time. */
#include "sim/realtime/net/address.h"
#include "tests/e2e/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <termios.h>
#include <unistd.h>

#define JOIN "{\"type\":\"join\",\"version\":1}\n"
#define KEY "{\"type\":\"key\",\"key\":\"fire\"}\n"

/* Worms start within half the width, so those that go straight on last 60 ticks. Long ones make a
 * frame of some 30 kB, so a match sends far more than the system holds for a client that does not
 * read. */
#define LONG_MATCH "--set width=120 --set length=50 --set rounds=1 --set food=0 --set tick_ms=10 "

typedef struct {
    pty terminal;
    pt_endpoint endpoint;
} host;

static host start_host(const char *flags)
{
    pt_text text = {0};
    pt_text_printf(&text, "host worm --out run %s", flags);
    host started = {.terminal = pty_start("", keep_text(&text))};
    pty_expect(&started.terminal, "playtest join ");
    const char *line = pty_expect(&started.terminal, strstr(flags, "--local 0") ? "\n" : "\033");
    pt_text address = {0};
    pt_text_add_bytes(&address, line, strlen(line) - 1);
    assert_true(pt_endpoint_parse(keep_text(&address), &started.endpoint, &(pt_error){0}));
    return started;
}

static void stop_host(host *running)
{
    kill(running->terminal.process, SIGTERM);
    pty_finish(&running->terminal, 130);
}

static void say(FILE *peer, const char *words)
{
    assert_int_equal(write(fileno(peer), words, strlen(words)), strlen(words));
}

/* A stream that blocks, though not for ever. */
static FILE *stream_of(int socket)
{
    assert_int_equal(fcntl(socket, F_SETFL, 0), 0);
    struct timeval patience = {.tv_sec = 120};
    assert_int_equal(setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience), 0);
    return fdopen(socket, "r");
}

static FILE *arrive(const host *running, const char *words)
{
    FILE *client = stream_of(pt_endpoint_connect(&running->endpoint, &(pt_error){0}));
    say(client, words);
    return client;
}

/* Reads up to the first line that holds `part`, and returns it. */
static const char *await(FILE *peer, const char *part)
{
    char *line = NULL;
    size_t room = 0;
    do
        assert_true(getline(&line, &room, peer) > 0);
    while (!strstr(line, part));
    pt_text text = {0};
    pt_text_add(&text, line);
    free(line);
    return keep_text(&text);
}

static FILE *take_seat(const host *running)
{
    FILE *client = arrive(running, JOIN);
    await(client, "welcome");
    return client;
}

/* Until the host has stopped taking it. */
static void babble(FILE *client)
{
    pt_text flood = {0};
    for (int i = 0; i < 40000; i++)
        pt_text_add(&flood, KEY);
    assert_int_equal(fcntl(fileno(client), F_SETFL, O_NONBLOCK), 0);
    assert_true(write(fileno(client), flood.bytes, flood.length) > 0);
    pt_text_free(&flood);
}

static void vanish(FILE *client)
{
    struct linger reset = {.l_onoff = 1};
    assert_int_equal(setsockopt(fileno(client), SOL_SOCKET, SO_LINGER, &reset, sizeof reset), 0);
    fclose(client);
}

static void a_match_ends_whatever_its_clients_do(void **state)
{
    (void)state;
    host running = start_host("--listen :0 --local 0 --guests 4 " LONG_MATCH);
    FILE *stalled = take_seat(&running);
    FILE *vanishing = take_seat(&running);
    FILE *babbling = take_seat(&running);
    FILE *mute = arrive(&running, "{\"type\":");
    FILE *sound = take_seat(&running);
    await(sound, "\"match\":1");
    babble(babbling);
    vanish(vanishing);
    const char *last = await(sound, "\"phase\":\"ended\"");
    json_int_t ticks = json_integer_value(value_at(parse_strict(last), "tick"));
    assert_true(ticks >= 60);

    /* The one that stalled has missed frames, and is brought up to date. */
    int frames = 0;
    while (!strstr(await(stalled, "frame"), "\"phase\":\"ended\""))
        frames++;
    assert_true(frames < ticks);
    stop_host(&running);
    assert_string_equal(await(sound, "bye"),
                        "{\"type\":\"bye\",\"text\":\"The host has left.\"}\n");
    assert_contains(succeed("playtest verify run"), "0 of 1 game differ");
    fclose(stalled);
    fclose(babbling);
    fclose(mute);
    fclose(sound);
}

static void a_match_ends_while_the_hosts_terminal_takes_nothing(void **state)
{
    (void)state;
    host running = start_host("--listen :0 --set rounds=1 --set tick_ms=10");
    int terminal = open(ptsname(running.terminal.screen), O_RDWR | O_NOCTTY);
    assert_int_equal(tcflow(terminal, TCOOFF), 0);
    FILE *guest = take_seat(&running);
    await(guest, "\"phase\":\"ended\"");
    assert_int_equal(tcflow(terminal, TCOON), 0);
    close(terminal);
    pty_expect(&running.terminal, "Play again?");
    stop_host(&running);
    fclose(guest);
}

static void a_wrong_line_gets_its_reason_and_frees_the_seat(void **state)
{
    (void)state;
    pt_text endless = {0};
    pt_text_printf(&endless, JOIN "%20000s", "");
    const char *const cases[][2] = {
        {"GET / HTTP/1.1\r\n\r\n", "expected a JSON object on each line"},
        {"{\"type\":\"join\",\"version\":2}\n", "version 2 of the protocol was offered"},
        {KEY, "the first line must be a join"},
        {JOIN JOIN, "a client joins only once"},
        {JOIN "{\"type\":\"key\",\"player\":2,\"key\":\"up\"}\n", "player 2 has not joined"},
        {JOIN "{\"type\":\"\\u001b[2J\"}\n", "type: "},
        {keep_text(&endless), "a line is longer than 256 bytes"},
    };
    host running = start_host("--listen :0 --local 0");
    assert_string_equal(running.endpoint.host, "127.0.0.1");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        FILE *client = arrive(&running, cases[i][0]);
        assert_contains(await(client, "{\"type\":\"error\""), cases[i][1]);
        assert_int_equal(fgetc(client), EOF);
        fclose(client);
    }
    FILE *client = arrive(&running, JOIN);
    assert_string_equal(await(client, ""), "{\"type\":\"welcome\",\"version\":1,\"seats\":[1],"
                                           "\"keys\":[\"up\",\"down\",\"left\",\"right\"]}\n");
    fclose(client);
    kill(running.terminal.process, SIGTERM);
    assert_null(strchr(pty_finish(&running.terminal, 130), '\033'));
}

static void a_host_moves_on_if_the_usual_port_is_taken(void **state)
{
    (void)state;
    int taken = pt_endpoint_listen(&(pt_endpoint){PT_LOOPBACK, PT_USUAL_PORT}, &(pt_error){0});
    if (taken < 0)
        return; /* another program has it, and might let go at any time */
    host running = start_host("--local 0");
    assert_string_equal(running.endpoint.host, PT_LOOPBACK);
    assert_int_not_equal(running.endpoint.port, PT_USUAL_PORT);
    fclose(take_seat(&running));
    stop_host(&running);
    assert_fails("playtest host worm --local 0 --listen 7473", 3, "cannot listen on");
    close(taken);
}

/* Its search would take minutes for each tick. */
static void a_match_ends_however_long_its_agent_would_think(void **state)
{
    (void)state;
    host running = start_host("--listen :0 --local 0 --guests 1 --set rounds=1 --set tick_ms=10 "
                              "--set width=12 --agent mcts:iterations=10000000");
    FILE *guest = take_seat(&running);
    await(guest, "2 agent (too slow)");
    await(guest, "\"phase\":\"ended\"");
    stop_host(&running);
    assert_contains(succeed("playtest verify run"), "0 of 1 game differ");
    fclose(guest);
}

static void ipv6_loopback_works(void **state)
{
    (void)state;
    int trial = pt_endpoint_listen(&(pt_endpoint){"::1", 0}, &(pt_error){0});
    if (trial < 0)
        return; /* this machine has no IPv6 */
    close(trial);
    host running = start_host("--listen '[::1]:0' --local 0");
    assert_string_equal(running.endpoint.host, "::1");
    fclose(take_seat(&running));
    stop_host(&running);
}

static void a_hosts_escapes_never_reach_the_terminal(void **state)
{
    (void)state;
    static const char *const endings[] = {"{\"type\":\"bye\",\"text\":\"\\u001b]0;B\\u0007\"}\n",
                                          "{\"type\":\"error\",\"text\":\"\\u001b]0;B\\u0007\"}\n",
                                          "{\"type\":\"\\u001b]0;B\\u0007\"}\n"};
    pt_endpoint endpoint = {PT_LOOPBACK, 0};
    struct pollfd listener = {pt_endpoint_listen(&endpoint, &(pt_error){0}), POLLIN, 0};
    for (int i = 0; i < PT_COUNT(endings); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "join %d", endpoint.port);
        pty guest = pty_start("", keep_text(&command));
        assert_int_equal(poll(&listener, 1, 120 * 1000), 1);
        FILE *peer = stream_of(accept(listener.fd, NULL, NULL));
        assert_string_equal(await(peer, ""), "{\"type\":\"join\",\"version\":1,\"players\":1}\n");
        say(peer, "{\"type\":\"welcome\",\"version\":1,\"seats\":[1]}\n"
                  "{\"type\":\"frame\",\"phase\":\"ticking\",\"match\":1,\"tick\":1,"
                  "\"text\":\"\\u001b]0;A\",\"scene\":{}}\n");
        assert_null(strstr(pty_expect(&guest, "\\x1b]0;A"), "\033]"));
        pty_type(&guest, "\033[Aa");
        assert_string_equal(await(peer, ""), "{\"type\":\"key\",\"player\":1,\"key\":\"up\"}\n");
        assert_contains(await(peer, ""), "left");
        say(peer, endings[i]);
        const char *rest = pty_finish(&guest, i == 0 ? 0 : 2);
        assert_contains(rest, "\033[?1049l");
        assert_contains(rest, "\\x1b]0;B");
        assert_null(strstr(rest, "\033]"));
        fclose(peer);
    }
    close(listener.fd);
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_ends_whatever_its_clients_do),
        scratch_test(a_match_ends_while_the_hosts_terminal_takes_nothing),
        scratch_test(a_wrong_line_gets_its_reason_and_frees_the_seat),
        scratch_test(a_host_moves_on_if_the_usual_port_is_taken),
        scratch_test(a_match_ends_however_long_its_agent_would_think),
        scratch_test(ipv6_loopback_works),
        scratch_test(a_hosts_escapes_never_reach_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
