/* A state: the position, and then the player's notes on what it has found out.
 *
 * Only the position decides what happens next, and only it is hashed. The notes let an agent
 * explore with no memory of its own, so that a saved game goes on as it would have. */
#ifndef PT_ENGINE_CAVES_STATE_H
#define PT_ENGINE_CAVES_STATE_H

#include "engine/caves/rules.h"

typedef struct {
    pt_state header;
    /* The variables; from rules->sightings, where each thing was last seen; from rules->marks, a
     * bit for each mark. */
    uint8_t bytes[];
} cav_state;

/* The first two are of rooms, the next is of things, and the last two are of moves. */
typedef enum {
    CAV_VISITED,
    CAV_FRESH, /* seen since the player last did or took something new */
    CAV_TAKEN,
    CAV_NOTICED, /* on offer, or hinted at, when its site was last seen */
    CAV_MADE,
} cav_mark;

static inline int cav_mark_bit(const cav_rules *rules, cav_mark mark, int index)
{
    int rooms = rules->room_count + 1;
    const int firsts[] = {
        [CAV_VISITED] = 0,
        [CAV_FRESH] = rooms,
        [CAV_TAKEN] = 2 * rooms,
        [CAV_NOTICED] = 2 * rooms + rules->thing_count,
        [CAV_MADE] = 2 * rooms + rules->thing_count + rules->move_count,
    };
    return 8 * rules->marks + firsts[mark] + index;
}

static inline bool cav_marked(const cav_rules *rules, const cav_state *state, cav_mark mark,
                              int index)
{
    unsigned bit = (unsigned)cav_mark_bit(rules, mark, index);
    return state->bytes[bit / 8] & 1U << bit % 8;
}

static inline void cav_set_mark(const cav_rules *rules, cav_state *state, cav_mark mark, int index,
                                bool value)
{
    unsigned bit = (unsigned)cav_mark_bit(rules, mark, index);
    unsigned others = state->bytes[bit / 8] & ~(1U << bit % 8);
    state->bytes[bit / 8] = (uint8_t)(others | (unsigned)value << bit % 8);
}

static inline int cav_here(const cav_state *state)
{
    return state->bytes[CAV_VAR_ROOM];
}

static inline int cav_ending_of(const cav_state *state)
{
    return state->bytes[CAV_VAR_ENDING];
}

static inline int cav_place(const cav_state *state, int thing)
{
    return state->bytes[CAV_VAR_PLACES + thing];
}

static inline bool cav_troll_is_here(const cav_state *state)
{
    return state->bytes[CAV_VAR_TROLL] == cav_here(state);
}

static inline cav_things cav_things_at(const cav_rules *rules, const cav_state *state, int place)
{
    cav_things things = 0;
    for (int thing = rules->thing_count - 1; thing >= 0; thing--)
        things = things << 1 | (cav_place(state, thing) == place);
    return things;
}

static inline bool cav_shines(const cav_rules *rules, const cav_state *state, int thing)
{
    int counter = rules->things[thing].counter;
    return (rules->lights & cav_thing_bit(thing)) && (!counter || state->bytes[counter] > 0);
}

bool cav_is_lit(const cav_rules *rules, const cav_state *state);

/* What lies in the room, if there is light to see it by. */
cav_things cav_things_in_sight(const cav_rules *rules, const cav_state *state);

bool cav_passes(const cav_rules *rules, const cav_state *state, const cav_test *test);

/* Leaves out the outer conditions. */
static inline bool cav_holds(const cav_rules *rules, const cav_state *state,
                             const cav_condition *condition)
{
    for (int i = 0; i < condition->count; i++) {
        if (!cav_passes(rules, state, &condition->tests[i]))
            return false;
    }
    return true;
}

/* Whether a player at its site would know of a move: it can be made, or its hint is showing. */
bool cav_is_apparent(const cav_rules *rules, const cav_state *state, const cav_move *move);

/* Brings the notes up to date with what the player sees now. */
void cav_take_notes(const cav_rules *rules, cav_state *state);

/* The points of the things carried. */
int cav_score(const cav_rules *rules, const cav_state *state);

#endif
