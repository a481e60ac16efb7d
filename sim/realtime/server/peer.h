/* What a host keeps of one client, and how it reads that client's bytes. It does no I/O. */
#ifndef PT_SIM_REALTIME_SERVER_PEER_H
#define PT_SIM_REALTIME_SERVER_PEER_H

#include "sim/realtime/net/stream.h"
#include "sim/realtime/server/room.h"

/* Start from {0}. */
typedef struct {
    pt_party *party; /* NULL before it has joined, and once it is dismissed */
    bool is_dismissed;
    pt_line_gatherer heard;
    pt_text unsent;
} pt_peer;

/* Passes each whole line to the room. The first that is wrong dismisses the peer, and is also
 * described in `refusal`; all after it are ignored. */
void pt_peer_hear(pt_peer *peer, pt_room *room, const char *bytes, size_t size, pt_error *refusal);

/* Frees its seats, and queues its last line. */
void pt_peer_dismiss(pt_peer *peer, pt_room *room, bool is_error, const char *reason);

/* Frees its seats too. */
void pt_peer_free(pt_peer *peer, pt_room *room);

#endif
