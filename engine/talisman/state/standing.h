/* Who is ahead. See `evaluate` in engine/game.h.
 *
 * A seat's score is a weighted sum of its assets, and its chance of winning grows exponentially
 * with that. tools/fit-standing.c fits the weights to the outcomes of games. */
#ifndef PT_ENGINE_TALISMAN_STANDING_H
#define PT_ENGINE_TALISMAN_STANDING_H

#include "engine/talisman/state/state.h"

enum {
    TAL_ASSET_POWER_TO_6, /* the better stat in battle, in four bands */
    TAL_ASSET_POWER_TO_9,
    TAL_ASSET_POWER_TO_12,
    TAL_ASSET_POWER_TO_18,
    TAL_ASSET_LESSER_POWER,
    TAL_ASSET_EXPERIENCE,
    TAL_ASSET_LIFE_2,
    TAL_ASSET_LIFE_3,
    TAL_ASSET_LIFE_4,
    TAL_ASSET_MORE_LIVES,
    TAL_ASSET_POWER_ON_LAST_LIFE,
    TAL_ASSET_FIRST_GOLD,
    TAL_ASSET_MORE_GOLD,
    TAL_ASSET_SPELLS,
    TAL_ASSET_OBJECTS,
    TAL_ASSET_FOLLOWER,
    TAL_ASSET_KINDS_OF_ABILITY,
    TAL_ASSET_QUEST,
    TAL_ASSET_KEY,
    TAL_ASSET_POWER_WITH_KEY,
    TAL_ASSET_NEARNESS, /* to a space where the game can be won */
    TAL_ASSET_NEARNESS_WITH_KEY,
    TAL_ASSET_NEARNESS_WITH_KEY_AND_POWER,
    TAL_ASSET_MISSED_TURNS,
    TAL_ASSET_TOAD_TURNS,
    TAL_ASSET_WAIT, /* the share of a round until its turn */
    TAL_ASSET_DEAD,
    TAL_ASSETS,
};

/* Fills rules->steps_to_win, once the effects and routes are there. */
void tal_measure_steps_to_win(tal_rules *rules);

void tal_list_assets(tal_view view, int seat, double assets[TAL_ASSETS]);
void tal_evaluate(pt_context *context, const pt_state *state, double *standings);

#endif
