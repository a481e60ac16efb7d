/* How a battle stands before the dice. */
#ifndef PT_ENGINE_TALISMAN_ODDS_H
#define PT_ENGINE_TALISMAN_ODDS_H

#include "engine/talisman/state/state.h"

/* TAL_ATTACKER, TAL_DEFENDER, or -1 if the seat is in no battle. */
static inline int tal_side_of(const tal_battle *battle, int seat)
{
    if (!battle->raging)
        return -1;
    if (battle->seats[TAL_ATTACKER] == seat)
        return TAL_ATTACKER;
    return battle->seats[TAL_DEFENDER] == seat ? TAL_DEFENDER : -1;
}

static inline int tal_result_for(const tal_battle *battle, int side)
{
    if (side == TAL_DEFENDER && battle->result == TAL_WON)
        return TAL_LOST;
    if (side == TAL_DEFENDER && battle->result == TAL_LOST)
        return TAL_WON;
    return battle->result;
}

/* An enemy card's strength or craft, with its counters. */
static inline int tal_enemy_power(tal_view view, int card)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    return kind->stats[tal_enemy_stat(kind)] + view.state->cards[card].counters;
}

/* What one card's abilities add to a seat's score in the battle that is going on. */
int tal_battle_bonus(tal_view view, int seat, int card);

/* What a side adds its die to. */
int tal_battle_score(tal_view view, int side);

#endif
