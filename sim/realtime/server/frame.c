/* What a room shows to one party: its seat's view, and a line of status. */
#include "sim/realtime/server/room.h"

#include "engine/view.h"
#include "sim/live/report.h"

#include <stdio.h>

static void add_waiting(const pt_room *room, pt_text *out)
{
    pt_text_printf(out, "Waiting for %d more: playtest join %s",
                   __builtin_popcount(pt_room_free_seats(room)), room->address);
}

static const char *player_of(const pt_room *room, const pt_party *viewer, int seat)
{
    if (!pt_live_is_person(room->matches->live, seat))
        return room->presses[seat].was_late ? "agent (too slow)" : "agent";
    for (int i = 0; i < PT_MAX_SEATS; i++) {
        const pt_party *party = &room->parties[i];
        for (int player = 0; party->is_playing && player < party->seats.count; player++) {
            if (party->seats.seats[player] == seat)
                return party == viewer ? "you" : "person";
        }
    }
    return "gone";
}

static void add_players(const pt_room *room, const pt_party *party, pt_text *out)
{
    for (int seat = 0; seat < room->matches->live->match.rules->seats; seat++)
        pt_text_printf(out, "%s%d %s", seat ? ", " : "Seats: ", seat + 1,
                       player_of(room, party, seat));
}

/* Brief enough for one row, since the scene has the scores. */
static void add_result(const pt_live *live, const pt_party *party, pt_text *out)
{
    const pt_outcome *outcome = &live->table->result.outcome;
    int seats = live->match.rules->seats;
    if (outcome->end != PT_END_FINISHED) {
        pt_live_add_result(live, out);
        return;
    }
    uint32_t winners = 0;
    for (int seat = 0; seat < seats; seat++)
        winners |= (uint32_t)(outcome->wins[seat] > 0) << seat;
    pt_text_add(out, "Game over!");
    if (!winners) {
        pt_text_add(out, seats > 1 ? " It is a draw." : "");
    } else if (winners & (winners - 1)) {
        for (uint32_t rest = winners; rest; rest &= rest - 1)
            pt_text_printf(out, "%s%d", rest == winners ? " Seats " : ", ",
                           pt_lowest_bit(rest) + 1);
        pt_text_add(out, " share the win.");
    } else if (party->is_playing && party->seats.count == 1 &&
               winners >> party->seats.seats[0] & 1) {
        pt_text_add(out, " You win.");
    } else {
        pt_text_printf(out, " Seat %d wins.", pt_lowest_bit(winners) + 1);
    }
}

static void add_status(const pt_room *room, const pt_party *party, int64_t now, pt_text *out)
{
    if (pt_room_is_playing(room)) {
        if (party->is_playing)
            add_players(room, party, out);
        else
            pt_text_add(out, "A match is under way. You can play in the next.");
    } else if (room->due != INT64_MAX) {
        int seconds = pt_max((int)((room->due - now + 999) / 1000), 0);
        pt_text_printf(out, "Starting in %d s, or when all are ready. You are %s.", seconds,
                       party->is_ready ? "ready" : "not ready");
    } else if (room->phase == PT_WAITING) {
        add_waiting(room, out);
    } else {
        add_result(room->matches->live, party, out);
    }
}

bool pt_room_add_frame(const pt_room *room, const pt_party *party, int64_t now, pt_text *out,
                       pt_error *error)
{
    const pt_table *table = room->matches->live->table;
    pt_host_line frame = {
        .type = PT_WIRE_FRAME,
        .phase = room->phase,
        .match = room->matches->kept + (room->phase != PT_ENDED),
        .tick = pt_turn(table->state),
    };
    pt_text status = {0};
    add_status(room, party, now, &status);
    const char *text = pt_text_string(&status);
    snprintf(frame.text, sizeof frame.text, "%.*s", pt_text_fit(text, sizeof frame.text - 1), text);
    if (pt_view(table->context, table->state, party->seats.seats[0], &frame.scene, error))
        pt_host_line_add(&frame, out);
    pt_scene_free(&frame.scene);
    pt_text_free(&status);
    return !pt_failed(error) && (!out->failed || pt_fail_memory(error));
}
