/* What the player knows, as plain data. `observe` is this in JSON, and the explorer plays from it.
 *
 * Rooms, things and moves go by number, and nothing here tells of one that has not been seen. */
#ifndef PT_ENGINE_CAVES_CHART_H
#define PT_ENGINE_CAVES_CHART_H

#include "engine/caves/basics.h"
#include "engine/game.h"

/* A passage or a deed that the player knows of. */
typedef struct {
    pt_action action;
    int site;         /* CAV_NOWHERE for a deed that can be done here and is tied to no room */
    int to;           /* CAV_NOWHERE until it has led somewhere */
    cav_things needs; /* as its hint says */
    bool made;
    bool warned;
    bool dark; /* a passage that can be seen to lead into darkness */
    bool eats, throws;
} cav_lead;

typedef struct {
    bool visited;
    bool dark;
    bool fresh; /* seen since the player last did or took something new */
} cav_known_room;

typedef struct {
    int here;
    bool lit;
    bool troll_is_here;
    int carry;
    cav_things carried, in_sight;
    cav_things portable, shining, treasures; /* among the things whose place is known */
    cav_things food;                         /* those that it could eat now */
    cav_things taken;                        /* at some time */
    uint8_t places[CAV_MAX_THINGS];          /* where each was last seen, or CAV_NOWHERE */
    cav_known_room rooms[CAV_MAX_ROOMS + 1];
    int lead_count;
    cav_lead leads[CAV_MAX_MOVES]; /* the passages room by room, then the deeds */
} cav_chart;

/* `state` may be a concealed one. `legal` are its legal actions. */
void cav_draw_chart(const pt_rules *base, const pt_state *header, const pt_action *legal,
                    int legal_count, cav_chart *chart);

#endif
