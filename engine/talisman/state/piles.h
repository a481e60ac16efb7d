/* Moving cards between places, and keeping true what follows from where they are. */
#ifndef PT_ENGINE_TALISMAN_PILES_H
#define PT_ENGINE_TALISMAN_PILES_H

#include "engine/talisman/state/state.h"

/* Empties `state` and puts every card in its deck. */
void tal_clear_state(const tal_rules *rules, tal_state *state);

/* Moves a card, which keeps nothing but its counters, and leaves the seats' traits stale. */
void tal_place_card(const tal_rules *rules, tal_state *state, int card, int place);

/* Brings up to date the traits that hang on the cards in `place`. */
void tal_refresh_place(const tal_rules *rules, tal_state *state, int place);

/* Both of the above. */
void tal_move_card(const tal_rules *rules, tal_state *state, int card, int place);

void tal_refresh_hand_timings(const tal_rules *rules, tal_state *state, int seat);

/* Has a seat looked at when the turn ends. */
static inline void tal_unsettle(tal_state *state, int seat)
{
    state->unsettled |= (uint8_t)(1U << seat);
}

static inline bool tal_is_hand(int place)
{
    return place >= TAL_HANDS && place < TAL_BOARD;
}

static inline bool tal_is_holdings(int place)
{
    return place >= TAL_HOLDINGS && place < TAL_HANDS;
}

#endif
