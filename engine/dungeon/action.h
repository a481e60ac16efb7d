/* Actions: their ids, which are legal, and their texts. */
#ifndef PT_ENGINE_DUNGEON_ACTION_H
#define PT_ENGINE_DUNGEON_ACTION_H

#include "engine/dungeon/state.h"

/* A hero is named by its place on the roster. No action has the id 0. */
typedef enum {
    DUN_GO = 1, /* target: a direction */
    DUN_FIGHT,  /* target: a group */
    DUN_PARRY,
    DUN_RUN,
    DUN_CAST,  /* hero, in a camp; thing: a spell; target: a group or a hero, if it takes one */
    DUN_USE,   /* thing: an item; target: the same */
    DUN_VISIT, /* target: a phase */
    DUN_BACK,
    DUN_ENTER,
    DUN_LEAVE,
    DUN_DESCEND,
    DUN_ASCEND,
    DUN_CHALLENGE,
    DUN_DIVE, /* hero */
    DUN_OPEN,
    DUN_INSPECT,
    DUN_DISARM,
    DUN_REST,
    DUN_CURE,    /* hero */
    DUN_BUY,     /* thing: an item */
    DUN_SELL,    /* thing: an item */
    DUN_EQUIP,   /* hero; thing: an item */
    DUN_ADVANCE, /* hero */
    DUN_RECRUIT, /* thing: a profession; target: a race */
    DUN_RETRAIN, /* hero; thing: a profession */
    DUN_ADD,     /* hero */
    DUN_BENCH,   /* hero */
    DUN_DISMISS, /* hero */
    DUN_DEEDS,
} dun_deed;

typedef struct {
    dun_deed deed;
    int target, thing, hero;
} dun_move;

enum { DUN_DIRECTIONS = 4 };

/* North, east, south and west. */
extern const dun_cell dun_steps[DUN_DIRECTIONS];

static inline pt_action dun_pack(dun_move move)
{
    return (pt_action)((int)move.deed | move.target << 5 | move.thing << 10 | move.hero << 18);
}

static inline dun_move dun_unpack(pt_action action)
{
    return (dun_move){.deed = (dun_deed)(action & 31),
                      .target = (int)(action >> 5 & 31),
                      .thing = (int)(action >> 10 & 255),
                      .hero = (int)(action >> 18 & 31)};
}

/* Whether an effect is aimed at a group of monsters or at a hero, rather than at all or nothing. */
static inline bool dun_is_aimed(const dun_effect *effect)
{
    return effect->reach != DUN_ALL;
}

/* What is legal in `phase`, which need not be the state's own, so that an agent can see what a
 * visit would offer. Returns how many. */
int dun_list_actions(dun_view view, dun_phase phase, pt_action *out);

/* The orders that the hero at a place in the party can be given. */
int dun_list_orders(dun_view view, int place, pt_action *out);

int dun_most_actions(const dun_rules *rules);

void dun_action_text(dun_view view, pt_action action, pt_text *out);

#endif
