#include "sim/realtime/client/client.h"

#include "sim/cli/console.h"
#include "sim/realtime/client/tty.h"

#include <unistd.h>

/* Keys are dropped once this much waits for a host that takes nothing. */
enum { MOST_UNSENT = 16 * 1024 };

static void send_line(pt_client *client, pt_client_line line)
{
    if (client->to_host.length < MOST_UNSENT)
        pt_client_line_add(&line, &client->to_host);
}

void pt_client_open(pt_client *client, int socket, int terminal, int players, const char *host)
{
    *client = (pt_client){.socket = socket,
                          .terminal = terminal,
                          .host = host,
                          .heard_at = pt_clock_ms(),
                          .keyboard.players = players};
    send_line(client, (pt_client_line){.type = PT_WIRE_JOIN, .players = players});
    pt_stream_write(socket, &client->to_host);
}

static struct pollfd watch(int descriptor, const pt_text *unsent)
{
    return (struct pollfd){.fd = descriptor, .events = unsent->length ? POLLIN | POLLOUT : POLLIN};
}

void pt_client_watch(const pt_client *client, struct pollfd *polls)
{
    polls[0] = watch(client->socket, &client->to_host);
    polls[1] = watch(client->has_terminal ? client->terminal : -1, &client->to_terminal);
}

static bool hear_host(pt_client *client, int64_t now, pt_error *error)
{
    char bytes[64 * 1024];
    ssize_t size = pt_stream_read(client->socket, bytes, sizeof bytes);
    if (size < 0)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "the connection was lost");
    if (size > 0)
        client->heard_at = now;
    else if (client->host && now - client->heard_at > PT_WIRE_PATIENCE_MS)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "silent for %d seconds",
                          PT_WIRE_PATIENCE_MS / 1000);
    return pt_picture_hear(&client->picture, bytes, (size_t)size, error);
}

/* q lies next to the keys that steer, so in a match it takes two. */
static void obey(pt_client *client, pt_keystroke stroke)
{
    pt_picture *picture = &client->picture;
    bool in_match = picture->frame.phase == PT_PAUSED || picture->frame.phase == PT_TICKING;
    if (stroke.kind == PT_TYPED_KEY)
        send_line(client,
                  (pt_client_line){PT_WIRE_KEY, .player = stroke.player, .key = stroke.key});
    else if (stroke.kind == PT_TYPED_YES)
        send_line(client, (pt_client_line){.type = PT_WIRE_READY});
    else if (stroke.kind == PT_TYPED_NO)
        client->has_quit |= picture->frame.phase == PT_ENDED;
    else
        client->has_quit |= !in_match || picture->is_quitting;
    bool is_quitting = stroke.kind == PT_TYPED_QUIT;
    picture->is_stale |= is_quitting != picture->is_quitting;
    picture->is_quitting = is_quitting;
}

static bool hear_keys(pt_client *client)
{
    char bytes[256];
    ssize_t size = pt_stream_read(client->terminal, bytes, sizeof bytes);
    for (ssize_t i = 0; i < size; i++) {
        pt_keystroke stroke = pt_keyboard_read(&client->keyboard, bytes[i]);
        if (stroke.kind != PT_TYPED_NOTHING)
            obey(client, stroke);
    }
    return size >= 0;
}

/* A terminal that has not taken the last drawing gets no more until it has, and then the newest. */
static bool draw(pt_client *client)
{
    if (!pt_stream_write(client->terminal, &client->to_terminal))
        return false;
    if (!client->picture.is_stale || client->to_terminal.length > 0)
        return true;
    pt_screen_kind screen = {.color = pt_wants_color()};
    pt_tty_size(&screen.columns, &screen.rows);
    pt_picture_draw(&client->picture, screen, &client->to_terminal);
    return pt_stream_write(client->terminal, &client->to_terminal);
}

static bool tend_terminal(pt_client *client, bool has_keys, pt_error *error)
{
    pt_tty_state state = pt_tty_hold(&client->to_terminal);
    client->has_terminal = state != PT_TTY_AWAY;
    if (state == PT_TTY_FRESH)
        pt_picture_forget_screen(&client->picture);
    if (client->has_terminal && ((has_keys && !hear_keys(client)) || !draw(client)))
        return pt_fail_as(error, PT_INTERRUPTED, "the terminal has gone");
    return !client->to_terminal.failed || pt_fail_memory(error);
}

/* The terminal is left alone until the first frame, so that a refusal is printed as any error is. A
 * write to a host that has gone is no error, since its last line may still be there to read. */
bool pt_client_serve(pt_client *client, const struct pollfd *polls, int64_t now, pt_error *error)
{
    if (!hear_host(client, now, error))
        return pt_error_place(error, "%s", client->host ? client->host : "the host");
    if (client->picture.frame.match > 0 && !tend_terminal(client, polls[1].revents != 0, error))
        return false;
    if (!pt_stream_write(client->socket, &client->to_host))
        pt_text_clear(&client->to_host);
    return true;
}

void pt_client_close(pt_client *client)
{
    pt_tty_close();
    close(client->socket);
    if (*client->picture.farewell)
        pt_say("%s", client->picture.farewell);
    pt_picture_free(&client->picture);
    pt_text_free(&client->to_host);
    pt_text_free(&client->to_terminal);
}
