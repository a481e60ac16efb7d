/* A room: who has which seat, and when matches start, tick and end. Joins, keys, departures and the
 * time come in as one stream of calls, and it knows of no socket or clock. */
#ifndef PT_SIM_REALTIME_SERVER_ROOM_H
#define PT_SIM_REALTIME_SERVER_ROOM_H

#include "sim/realtime/server/matches.h"
#include "sim/realtime/server/presses.h"

/* Once one party is ready, the others have this long. */
enum { PT_COUNTDOWN_MS = 10000 };

/* The people at one keyboard. */
typedef struct {
    pt_keyboard_seats seats; /* none, if there is no such party */
    bool is_ready;
    bool is_playing; /* in the latest match; one that came later only watches it */
} pt_party;

/* Start from {0}. Times are in milliseconds. */
typedef struct {
    pt_matches *matches;
    const char *address; /* at which guests join */
    pt_party parties[PT_MAX_SEATS];
    pt_presses presses[PT_MAX_SEATS];
    pt_match_phase phase;
    int64_t due;      /* when the next tick or start is; INT64_MAX if there is none */
    uint64_t changes; /* rises whenever frames would differ */
} pt_room;

/* Borrows both. */
bool pt_room_open(pt_room *room, pt_matches *matches, const char *address, pt_error *error);

/* Takes a line from `*party`, which is NULL until it has joined. A line that is refused changes
 * nothing. */
bool pt_room_hear(pt_room *room, pt_party **party, const pt_client_line *line, pt_error *refusal);
void pt_room_leave(pt_room *room, pt_party *party);

/* Does what is due, which is at most one tick. A failure is the host's, and ends the room. */
bool pt_room_advance(pt_room *room, int64_t now, const atomic_bool *stop, pt_error *error);

/* Stops a match that is under way as a turn limit would, and keeps it. */
bool pt_room_close(pt_room *room, pt_error *error);

static inline bool pt_room_is_playing(const pt_room *room)
{
    return room->phase == PT_PAUSED || room->phase == PT_TICKING;
}

/* A bit for each seat that a party has, and for each that one still could take. */
uint32_t pt_room_taken_seats(const pt_room *room);
uint32_t pt_room_free_seats(const pt_room *room);

/* Appends the line that shows the room to a party. */
bool pt_room_add_frame(const pt_room *room, const pt_party *party, int64_t now, pt_text *out,
                       pt_error *error);

#endif
