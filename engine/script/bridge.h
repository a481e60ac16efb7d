/* What the host's own Lua shares with C through the FFI, which compiled traces can call. Scripts
 * never reach it. runtime/bridge.lua declares the same structs, and checks their size. */
#ifndef PT_ENGINE_SCRIPT_BRIDGE_H
#define PT_ENGINE_SCRIPT_BRIDGE_H

#include "engine/game.h"

/* What C keeps of a position, so that asking for it never enters Lua. */
typedef struct {
    pt_state header;
    int32_t action_count;
} pt_script_status;

/* Who sees a zone, and what the others know of it: a row of seat masks, or NULL if all see it.
 * known[0] has every seat that may know anything. For the card whose `copies` copies are numbered
 * from `first`, known[first + i] has the seats that know of more than i of them there. */
typedef struct {
    uint16_t *known;
    int32_t viewers;
    int32_t cards; /* the last entry of the row */
} pt_sight;

typedef struct pt_bridge {
    /* Answers from Lua. */
    pt_script_status status;
    int32_t wins[PT_MAX_SEATS], scores[PT_MAX_SEATS];
    double standings[PT_MAX_SEATS];
    int32_t values[PT_EVENT_VALUES];
    int32_t choice;
    pt_action *actions; /* Lua's own buffer, of rules->max_actions */
    pt_facts *facts;

    /* Lent for one call; any may be NULL. */
    pt_chance *chance;
    const pt_sink *sink;
    pt_rng *rng;
    int32_t has_chance, has_sink, telling;

    int32_t players, live, room; /* Lua's own, which it reads faster here than in a table */
    uint64_t hash;

    /* `seat` is -1 for the set-up stream. */
    int (*die)(struct pt_bridge *bridge, int seat, int sides);
    int (*draw)(struct pt_bridge *bridge, int deck, const uint8_t *places, int left);
    void (*shuffle)(struct pt_bridge *bridge, int deck);
    int (*below)(struct pt_bridge *bridge, int bound);
    void (*tell)(struct pt_bridge *bridge, int type, int seat, int other, int subject, int cause,
                 int audience, bool stand_in, const char *text);
    void (*drew)(struct pt_bridge *bridge, int seat, int name, int round);
    void (*counted)(struct pt_bridge *bridge, int seat, int count, int where);
    int (*text_id)(const char *text);

    /* `seats` now know of one more copy of a card. */
    void (*learn)(uint16_t *known, int first, int copies, int seats);
    /* A copy moves. Whoever sees either zone sees which, and the rest forget what is in `from`. */
    void (*witness)(const pt_sight *from, const pt_sight *to, int first, int copies);
} pt_bridge;

void pt_bridge_init(pt_bridge *bridge);

static inline void pt_bridge_lend(pt_bridge *bridge, pt_chance *chance, const pt_sink *sink)
{
    bridge->chance = chance;
    bridge->sink = sink;
    bridge->has_chance = chance != NULL;
    bridge->has_sink = sink != NULL;
    bridge->telling = pt_wants_events(sink);
}

#endif
