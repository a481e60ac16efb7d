#include "sim/commands/commands.h"

#include "sim/cli/console.h"
#include "sim/realtime/client/tty.h"
#include "sim/realtime/loop.h"
#include "sim/realtime/net/address.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

static const pt_flag listen_flag = {
    "--listen", "ADDRESS",
    "where guests join (default: " PT_LOOPBACK ":7473, which only this machine reaches)", false};

/* If the usual port is taken and none was asked for, any other will do. */
static int listen_for_guests(const pt_arguments *arguments, pt_text *address, pt_error *error)
{
    const char *given = pt_flag_value(arguments, &listen_flag);
    pt_endpoint endpoint = {PT_LOOPBACK, PT_USUAL_PORT};
    int listener = given ? -1 : pt_endpoint_listen(&endpoint, &(pt_error){0});
    if (listener < 0 && pt_endpoint_parse(given ? given : "0", &endpoint, error))
        listener = pt_endpoint_listen(&endpoint, error);
    if (listener < 0)
        pt_error_place(error, "%s", listen_flag.name);
    else
        pt_endpoint_add_for_guests(&endpoint, address);
    return listener;
}

/* The host's own keyboard is a client like any other, at the far end of a pair of sockets. */
static void play_here(pt_hub *hub, const atomic_bool *stop, pt_error *error)
{
    int ends[2];
    int terminal = pt_tty_open(error);
    if (terminal < 0) {
        pt_error_add(error, "; to serve only guests, pass --local 0");
    } else if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 || !pt_socket_prepare(ends[0]) ||
               !pt_socket_prepare(ends[1])) {
        pt_fail_as(error, PT_SYSTEM_FAILED, "cannot make a socket: %s", strerror(errno));
    } else {
        pt_client client;
        pt_hub_adopt(hub, ends[0], true, pt_clock_ms());
        pt_client_open(&client, ends[1], terminal, hub->room->matches->local, NULL);
        pt_loop_run(hub, &client, stop, error);
        pt_client_close(&client);
    }
    pt_tty_close();
}

/* A match that is lost matters more than the interruption that cut it short. */
static void run_room(pt_room *room, int listener, pt_error *error)
{
    const atomic_bool *stop = pt_loop_catch_signals();
    pt_hub hub;
    pt_hub_open(&hub, room, listener);
    if (room->matches->local > 0) {
        play_here(&hub, stop, error);
    } else {
        pt_say("Waiting for players; Ctrl-C stops the host. To take a seat:");
        pt_say("  playtest join %s", room->address);
        pt_loop_run(&hub, NULL, stop, error);
    }
    bool has_failed = pt_failed(error) && error->status != PT_INTERRUPTED;
    pt_hub_close(&hub, has_failed);
    pt_error closing = {0};
    if (!has_failed && !pt_room_close(room, &closing))
        *error = closing;
    pt_matches_report(room->matches);
}

static bool host(const pt_arguments *arguments, pt_error *error)
{
    pt_matches matches = {0};
    pt_room room = {0};
    pt_text address = {0};
    int listener = -1;
    if (pt_matches_open(&matches, arguments, error) && matches.guests > 0)
        listener = listen_for_guests(arguments, &address, error);
    else if (!pt_failed(error) && pt_flag_value(arguments, &listen_flag))
        pt_fail(error, "--listen: no seat is left for a guest; see --guests and --players");
    if (!pt_failed(error) && pt_room_open(&room, &matches, pt_text_string(&address), error))
        run_room(&room, listener, error);
    else if (listener >= 0)
        close(listener);
    pt_text_free(&address);
    pt_matches_free(&matches);
    return !pt_failed(error);
}

static const pt_flag *const flags[] = {
    &pt_flag_local,         &pt_flag_guests,
    &listen_flag,           &pt_flag_players,
    &pt_flag_filler,        &pt_flag_seed,
    &pt_flag_set,           &pt_flag_patch,
    &pt_flag_max_turns,     &pt_flag_move_timeout,
    &pt_flag_plugin,        &pt_flag_matches_out,
    &pt_flag_matches_force, NULL,
};

const pt_command pt_host_command = {
    .name = "host",
    .summary = "play a game in real time, alone or with others who join",
    .operand = "a game that runs in ticks",
    .usage = "Usage: playtest host GAME [FLAGS]\n\n"
             "Plays a game that runs in ticks against the clock. You take seat 1, and the\n"
             "others wait for guests, who run \"playtest join\". Enter starts at once, with\n"
             "agents in the free seats. Steer with the arrows or WASD; q quits.\n\n"
             "After a match it offers another. Each is kept as a run, and replays exactly.\n",
    .flags = flags,
    .examples = "  playtest host worm\n"
                "  playtest host worm --players 1\n"
                "  playtest host worm --local 2 --players 4 --guests 0 --set tick_ms=90\n"
                "  playtest host worm --local 0 --guests 3 --listen 0.0.0.0\n",
    .run = host,
};
