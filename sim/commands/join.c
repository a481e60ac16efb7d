#include "sim/commands/commands.h"

#include "sim/realtime/client/tty.h"
#include "sim/realtime/loop.h"
#include "sim/realtime/net/address.h"

static const pt_flag local_flag = {"--local", "N", "people at this keyboard: 1 or 2 (default: 1)",
                                   false};

static void play(const pt_endpoint *endpoint, int terminal, int players, pt_error *error)
{
    int socket = pt_endpoint_connect(endpoint, error);
    if (socket < 0) {
        pt_error_add(error, "; the host's screen shows the address to join");
        return;
    }
    const atomic_bool *stop = pt_loop_catch_signals();
    pt_text address = {0};
    pt_endpoint_add(endpoint, &address);
    pt_client client;
    pt_client_open(&client, socket, terminal, players, pt_text_string(&address));
    pt_loop_run(NULL, &client, stop, error);
    pt_client_close(&client);
    pt_text_free(&address);
}

static bool join(const pt_arguments *arguments, pt_error *error)
{
    pt_endpoint endpoint;
    int players = 1;
    if (!pt_endpoint_parse(arguments->operand, &endpoint, error) ||
        !pt_flag_int(arguments, &local_flag, 1, PT_MOST_AT_KEYBOARD, &players, error))
        return false;
    int terminal = pt_tty_open(error);
    if (terminal >= 0)
        play(&endpoint, terminal, players, error);
    pt_tty_close();
    return !pt_failed(error);
}

static const pt_flag *const flags[] = {&local_flag, NULL};

const pt_command pt_join_command = {
    .name = "join",
    .summary = "take a seat in a game that is hosted in real time",
    .operand = "an address",
    .usage = "Usage: playtest join ADDRESS [FLAGS]\n\n"
             "Takes a seat at a \"playtest host\". ADDRESS is HOST, HOST:PORT, [IPV6]:PORT or\n"
             "PORT; the host is this machine and the port 7473 unless given. Steer with the\n"
             "arrows or WASD; q quits.\n",
    .flags = flags,
    .examples = "  playtest join localhost\n"
                "  playtest join 192.168.1.20:7473\n"
                "  playtest join '[::1]:7473' --local 2\n",
    .run = join,
};
