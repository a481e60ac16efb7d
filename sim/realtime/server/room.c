#include "sim/realtime/server/room.h"

#include "engine/real_time.h"

/* A pause keeps in step with the game's pace, up to a point. */
enum { PAUSE_TICKS = 12, LONGEST_PAUSE_MS = 2000 };

static uint32_t seats_of(const pt_party *party)
{
    uint32_t seats = 0;
    for (int i = 0; i < party->seats.count; i++)
        seats |= 1U << party->seats.seats[i];
    return seats;
}

uint32_t pt_room_taken_seats(const pt_room *room)
{
    uint32_t seats = 0;
    for (int i = 0; i < PT_MAX_SEATS; i++)
        seats |= seats_of(&room->parties[i]);
    return seats;
}

uint32_t pt_room_free_seats(const pt_room *room)
{
    int people = room->matches->local + room->matches->guests;
    return ((1U << people) - 1) & ~pt_room_taken_seats(room);
}

static uint32_t ready_seats(const pt_room *room)
{
    uint32_t seats = 0;
    for (int i = 0; i < PT_MAX_SEATS; i++)
        seats |= room->parties[i].is_ready ? seats_of(&room->parties[i]) : 0;
    return seats;
}

/* The coming match is dealt at once, so that those who wait can see the field. */
static bool wait_for_people(pt_room *room, pt_error *error)
{
    room->phase = PT_WAITING;
    room->due = INT64_MAX;
    room->changes++;
    return pt_matches_deal(room->matches, UINT32_MAX, error);
}

bool pt_room_open(pt_room *room, pt_matches *matches, const char *address, pt_error *error)
{
    room->matches = matches;
    room->address = address;
    return wait_for_people(room, error);
}

/* A party has its first seat's place in the list. */
static bool join(pt_room *room, pt_party **party, int players, pt_error *refusal)
{
    uint32_t free_seats = pt_room_free_seats(room);
    if (__builtin_popcount(free_seats) < players)
        return pt_fail(refusal, free_seats ? "only one seat is free" : "no seat is free");
    *party = &room->parties[pt_lowest_bit(free_seats)];
    **party = (pt_party){.seats.count = players};
    for (int i = 0; i < players; i++, free_seats &= free_seats - 1)
        (*party)->seats.seats[i] = pt_lowest_bit(free_seats);
    room->changes++;
    return true;
}

bool pt_room_hear(pt_room *room, pt_party **party, const pt_client_line *line, pt_error *refusal)
{
    pt_party *sender = *party;
    if (line->type == PT_WIRE_JOIN)
        return sender ? pt_fail(refusal, "a client joins only once")
                      : join(room, party, line->players, refusal);
    if (!sender)
        return pt_fail(refusal, "the first line must be a join");
    if (line->type == PT_WIRE_KEY) {
        if (line->player >= sender->seats.count)
            return pt_fail(refusal, "player %d has not joined", line->player + 1);
        if (sender->is_playing)
            pt_presses_add(&room->presses[sender->seats.seats[line->player]], line->key);
    } else if (!sender->is_ready && !pt_room_is_playing(room)) {
        sender->is_ready = true;
        room->changes++;
    }
    return true;
}

void pt_room_leave(pt_room *room, pt_party *party)
{
    *party = (pt_party){0};
    room->changes++;
}

/* Keys that were pressed before a pause were meant for what is now past. */
static void plan_tick(pt_room *room, int64_t now)
{
    const pt_table *table = room->matches->live->table;
    const pt_real_time *clock = table->match->rules->real_time;
    bool pauses = clock->wants_pause && clock->wants_pause(table->context, table->state);
    int wait = clock->tick_ms;
    if (pauses) {
        wait = pt_max(wait, pt_min(PAUSE_TICKS * wait, LONGEST_PAUSE_MS));
        memset(room->presses, 0, sizeof room->presses);
    }
    room->phase = pauses ? PT_PAUSED : PT_TICKING;

    /* Ticks keep to their beat, but those that were missed are not made up in a rush. */
    room->due = room->due + wait > now ? room->due + wait : now + wait;
}

static bool follow_game(pt_room *room, int64_t now, pt_error *error)
{
    room->changes++;
    if (room->matches->live->options > 0) {
        plan_tick(room, now);
        return true;
    }
    room->phase = PT_ENDED;
    room->due = INT64_MAX;
    return pt_matches_keep(room->matches, error);
}

static bool start_match(pt_room *room, uint32_t people, int64_t now, pt_error *error)
{
    for (int i = 0; i < PT_MAX_SEATS; i++) {
        pt_party *party = &room->parties[i];
        party->is_playing = (seats_of(party) & people) != 0;
        party->is_ready = false;
    }
    memset(room->presses, 0, sizeof room->presses);
    room->due = now;
    return pt_matches_deal(room->matches, people, error) && follow_game(room, now, error);
}

/* All who wait for a first match play in it. After one, only those who ask for another do. */
static bool consider_starting(pt_room *room, int64_t now, pt_error *error)
{
    uint32_t taken = pt_room_taken_seats(room);
    uint32_t ready = ready_seats(room);
    bool is_first = room->phase == PT_WAITING;
    if (!is_first && !taken)
        return wait_for_people(room, error);
    if (!ready)
        room->due = INT64_MAX;
    else if (room->due == INT64_MAX)
        room->due = now + PT_COUNTDOWN_MS;
    bool is_full = is_first && !pt_room_free_seats(room);
    if (is_full || (ready && ready == taken) || now >= room->due)
        return start_match(room, is_first ? taken : ready, now, error);
    return true;
}

bool pt_room_advance(pt_room *room, int64_t now, const atomic_bool *stop, pt_error *error)
{
    if (!pt_room_is_playing(room))
        return consider_starting(room, now, error);
    return now < room->due || (pt_play_tick(room->matches->live, room->presses, stop, error) &&
                               follow_game(room, now, error));
}

/* A limit at the tick that has begun makes a whole record, which replays as any other does. */
bool pt_room_close(pt_room *room, pt_error *error)
{
    if (!pt_room_is_playing(room))
        return true;
    pt_live *live = room->matches->live;
    room->phase = PT_ENDED;
    if (pt_live_steps(live) == 0)
        return true;
    room->matches->is_cut_short = true;
    live->match.max_turns = pt_turn(live->table->state);
    return pt_play_tick(live, room->presses, NULL, error) && pt_matches_keep(room->matches, error);
}
