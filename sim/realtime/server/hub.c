#include "sim/realtime/server/hub.h"

#include "sim/realtime/net/address.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PERIOD_MS = 100,
    BYTES_PER_PERIOD = 4096, /* from one client: a hundred keys */
    HEARTBEAT_MS = 500,
    GREETING_MS = 5000,
    PARTING_MS = 2000,
};

void pt_hub_open(pt_hub *hub, pt_room *room, int listener)
{
    *hub = (pt_hub){.room = room, .listener = listener};
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++)
        hub->connections[i].socket = -1;
}

static void hang_up(pt_hub *hub, pt_connection *connection)
{
    if (connection->socket < 0)
        return;
    close(connection->socket);
    pt_peer_free(&connection->peer, hub->room);
    *connection = (pt_connection){.socket = -1};
}

/* If all are in use, one with no seat makes way, so that idlers cannot keep a player out. */
static pt_connection *make_room(pt_hub *hub)
{
    _Static_assert((int)PT_MOST_CONNECTIONS > (int)PT_MAX_SEATS, "some connection has no seat");
    pt_connection *oldest = NULL;
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++) {
        pt_connection *connection = &hub->connections[i];
        if (connection->socket < 0)
            return connection;
        if (!connection->peer.party && (!oldest || connection->deadline < oldest->deadline))
            oldest = connection;
    }
    if (oldest)
        hang_up(hub, oldest);
    return oldest;
}

void pt_hub_adopt(pt_hub *hub, int socket, bool is_local, int64_t now)
{
    *make_room(hub) = (pt_connection){.socket = socket,
                                      .is_local = is_local,
                                      .deadline = now + GREETING_MS,
                                      .allowance = BYTES_PER_PERIOD};
}

int pt_hub_watch(const pt_hub *hub, struct pollfd *polls, int64_t now)
{
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++) {
        const pt_connection *connection = &hub->connections[i];
        int events = (connection->allowance > 0 ? POLLIN : 0) |
                     (connection->peer.unsent.length > 0 ? POLLOUT : 0);
        polls[i] = (struct pollfd){.fd = events ? connection->socket : -1, .events = (short)events};
    }
    polls[PT_MOST_CONNECTIONS] =
        (struct pollfd){.fd = hub->may_accept ? hub->listener : -1, .events = POLLIN};
    int64_t until = hub->room->due < hub->period_end ? hub->room->due : hub->period_end;
    return until > now ? (int)(until - now) : 0;
}

static void begin_period(pt_hub *hub, int64_t now)
{
    hub->period_end = now + PERIOD_MS;
    hub->may_accept = true;
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++)
        hub->connections[i].allowance = BYTES_PER_PERIOD;
}

static void hear(pt_hub *hub, pt_connection *connection, int64_t now)
{
    char bytes[BYTES_PER_PERIOD];
    ssize_t size = pt_stream_read(connection->socket, bytes, connection->allowance);
    if (size < 0) {
        hang_up(hub, connection);
        return;
    }
    connection->allowance -= (size_t)size;
    pt_error refusal = {0};
    pt_peer_hear(&connection->peer, hub->room, bytes, (size_t)size, &refusal);
    if (pt_failed(&refusal))
        connection->deadline = now + PARTING_MS;
}

/* Out of descriptors, the listener stays ready, so it is left alone for the rest of the period. */
static void admit(pt_hub *hub, int64_t now)
{
    int socket = accept(hub->listener, NULL, NULL);
    if (socket < 0)
        hub->may_accept = errno == EAGAIN || errno == EINTR || errno == ECONNABORTED;
    else if (pt_socket_prepare(socket))
        pt_hub_adopt(hub, socket, false, now);
    else
        close(socket);
}

/* A client that has not taken its last frame gets no more until it has, and then the newest. */
static bool queue_frame(pt_hub *hub, pt_connection *connection, int64_t now, pt_error *error)
{
    pt_peer *peer = &connection->peer;
    bool is_fresh = connection->changes_seen == hub->room->changes &&
                    now - connection->framed_at < HEARTBEAT_MS;
    bool is_first = connection->changes_seen == 0;
    if (!peer->party || is_fresh || (peer->unsent.length > 0 && !is_first))
        return true;
    connection->changes_seen = hub->room->changes;
    connection->framed_at = now;
    connection->deadline = now + PT_WIRE_PATIENCE_MS;
    return pt_room_add_frame(hub->room, peer->party, now, &peer->unsent, error);
}

/* One that is dismissed is still read for a while: to close with its bytes unread would reset the
 * connection, and could lose it the reason. */
static void tell(pt_hub *hub, pt_connection *connection, int64_t now)
{
    pt_peer *peer = &connection->peer;
    bool had_more = peer->unsent.length > 0;
    bool is_late = now > connection->deadline && !connection->is_local;
    if (!pt_stream_write(connection->socket, &peer->unsent) || is_late)
        hang_up(hub, connection);
    else if (peer->is_dismissed && had_more && peer->unsent.length == 0)
        shutdown(connection->socket, SHUT_WR);
}

bool pt_hub_serve(pt_hub *hub, const struct pollfd *polls, int64_t now, const atomic_bool *stop,
                  pt_error *error)
{
    if (now >= hub->period_end)
        begin_period(hub, now);
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++) {
        if (polls[i].revents & ~POLLOUT && hub->connections[i].allowance > 0)
            hear(hub, &hub->connections[i], now);
    }
    if (polls[PT_MOST_CONNECTIONS].revents)
        admit(hub, now);
    if (!pt_room_advance(hub->room, now, stop, error))
        return false;
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++) {
        pt_connection *connection = &hub->connections[i];
        if (!queue_frame(hub, connection, now, error))
            return false;
        if (connection->socket >= 0)
            tell(hub, connection, now);
    }
    return true;
}

void pt_hub_close(pt_hub *hub, bool has_failed)
{
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++) {
        pt_connection *connection = &hub->connections[i];
        if (connection->socket < 0)
            continue;
        char unread[BYTES_PER_PERIOD];
        pt_stream_read(connection->socket, unread, sizeof unread);
        pt_peer_dismiss(&connection->peer, hub->room, has_failed,
                        has_failed ? "stopped by a fault of its own" : "The host has left.");
        pt_stream_write(connection->socket, &connection->peer.unsent);
        hang_up(hub, connection);
    }
    if (hub->listener >= 0)
        close(hub->listener);
    hub->listener = -1;
}
