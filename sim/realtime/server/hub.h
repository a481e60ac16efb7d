/* A hub: the sockets of a room. It waits for none of them, so none can hold up a tick. */
#ifndef PT_SIM_REALTIME_SERVER_HUB_H
#define PT_SIM_REALTIME_SERVER_HUB_H

#include "sim/realtime/server/peer.h"

#include <poll.h>

enum { PT_MOST_CONNECTIONS = 32, PT_HUB_POLLS = PT_MOST_CONNECTIONS + 1 };

typedef struct {
    int socket; /* -1 if there is no connection */
    pt_peer peer;
    bool is_local;         /* the host's own keyboard, which is never given up on */
    int64_t deadline;      /* for its join, for taking more bytes, or for hanging up */
    size_t allowance;      /* of bytes that are still read in this period */
    int64_t framed_at;     /* when its latest frame was made */
    uint64_t changes_seen; /* by then */
} pt_connection;

typedef struct {
    pt_room *room;
    int listener; /* may be -1 */
    bool may_accept;
    int64_t period_end;
    pt_connection connections[PT_MOST_CONNECTIONS];
} pt_hub;

/* Borrows the room, and takes over the listener. */
void pt_hub_open(pt_hub *hub, pt_room *room, int listener);

/* Takes over a socket that never blocks. */
void pt_hub_adopt(pt_hub *hub, int socket, bool is_local, int64_t now);

/* Fills PT_HUB_POLLS entries, and returns how long a poll of them may wait. */
int pt_hub_watch(const pt_hub *hub, struct pollfd *polls, int64_t now);

/* After that poll: hears the clients, lets the room advance, and sends frames. Nothing that a
 * client does makes it fail. */
bool pt_hub_serve(pt_hub *hub, const struct pollfd *polls, int64_t now, const atomic_bool *stop,
                  pt_error *error);

/* Says goodbye to those who can take it now, and closes all. */
void pt_hub_close(pt_hub *hub, bool has_failed);

#endif
