#include "sim/realtime/server/peer.h"

#include <stdio.h>

static void leave(pt_peer *peer, pt_room *room)
{
    if (peer->party)
        pt_room_leave(room, peer->party);
    peer->party = NULL;
}

void pt_peer_dismiss(pt_peer *peer, pt_room *room, bool is_error, const char *reason)
{
    if (peer->is_dismissed)
        return;
    pt_host_line line = {.type = is_error ? PT_WIRE_ERROR : PT_WIRE_BYE};
    snprintf(line.text, sizeof line.text, "%.*s", pt_text_fit(reason, sizeof line.text - 1),
             reason);
    pt_host_line_add(&line, &peer->unsent);
    peer->is_dismissed = true;
    leave(peer, room);
}

static void hear_line(pt_peer *peer, pt_room *room, pt_error *refusal)
{
    pt_client_line line;
    if (!pt_client_line_read(&peer->heard.line, &line, refusal) ||
        !pt_room_hear(room, &peer->party, &line, refusal) || line.type != PT_WIRE_JOIN)
        return;
    pt_host_line welcome = {
        .type = PT_WIRE_WELCOME,
        .seats = peer->party->seats,
        .keys = pt_keys_in_use(room->matches->live->match.rules),
    };
    pt_host_line_add(&welcome, &peer->unsent);
}

void pt_peer_hear(pt_peer *peer, pt_room *room, const char *bytes, size_t size, pt_error *refusal)
{
    peer->heard.limit = PT_MOST_CLIENT_LINE;
    for (const char *end = bytes + size; bytes < end && !peer->is_dismissed;) {
        if (pt_gather_line(&peer->heard, &bytes, end, refusal))
            hear_line(peer, room, refusal);
        if (pt_failed(refusal)) {
            pt_error_place(refusal, "refused");
            pt_peer_dismiss(peer, room, true, refusal->message);
        }
    }
}

void pt_peer_free(pt_peer *peer, pt_room *room)
{
    leave(peer, room);
    pt_text_free(&peer->heard.line);
    pt_text_free(&peer->unsent);
}
