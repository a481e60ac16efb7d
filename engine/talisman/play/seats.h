/* What happens to a character: its numbers, its shape, its birth and its death.
 * `cause` is a name, for events. */
#ifndef PT_ENGINE_TALISMAN_SEATS_H
#define PT_ENGINE_TALISMAN_SEATS_H

#include "engine/talisman/play/play.h"

/* `measure` is one of the TAL_OWNED. */
void tal_gain(tal_play *play, int seat, int measure, int amount, int cause);

/* Not for lives: see tal_start_wound. Strength and craft stop at the character's first values. */
void tal_lose(tal_play *play, int seat, int measure, int amount, int cause);

/* The seat has at least `amount`. */
void tal_pay(tal_play *play, int seat, int measure, int amount, int cause);

/* The number of a seat's turn ends that pass before it has had `turns` more whole turns. */
int tal_turn_ends(const tal_state *state, int seat, int turns);

void tal_become_toad(tal_play *play, int seat, int cause);
void tal_teleport(tal_play *play, int seat, int space, int cause);

/* Starts a seat afresh as the character that has just come into its holdings. */
void tal_enter_play(tal_play *play, int seat, int cause);

/* Discards a dead seat's character and deals it another. */
void tal_replace_character(tal_play *play, int seat);

/* Stops the effects that are under way for a seat. */
void tal_cancel_effects(tal_state *state, int seat);

#endif
