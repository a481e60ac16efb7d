/* Cards coming into play, changing hands and leaving it. `cause` is a name, for events. */
#ifndef PT_ENGINE_TALISMAN_CARDS_H
#define PT_ENGINE_TALISMAN_CARDS_H

#include "engine/talisman/play/play.h"
#include "engine/talisman/state/piles.h"

/* Moves a random card of `deck` to `place`, first refilling an empty deck from its discards.
 * Returns 0 if every card is in play. */
int tal_draw(tal_play *play, int deck, int seat, int place, int cause);

/* Gives a card that has just left its deck its counters, and the cards that it holds. */
void tal_stock_card(tal_play *play, int card, int seat);

/* Draws, reports and stocks. */
int tal_draw_face_up(tal_play *play, int deck, int seat, int place, int cause);

/* What it held falls to its space, or is discarded too. Purchases go back into stock. */
void tal_discard(tal_play *play, int card);

/* Adds a card to a seat's holdings, or a spell, seen by all, to its hand. A toad can hold no object
 * or follower, so that is laid on its space. */
void tal_give_card(tal_play *play, int seat, int card);

/* Gives a card of `kind` from the purchase stock, if one is left. */
void tal_give_from_stock(tal_play *play, int seat, int kind, int cause);

/* Whether some frame on the stack is a visit to `space`. */
bool tal_is_being_visited(const tal_state *state, int space);

/* Lays a card on the seat's space, or the one that it throws to. It is not met in this visit. */
void tal_drop_card(tal_play *play, int seat, int card);

/* Lays all objects, followers and gold on the seat's space. */
void tal_drop_everything(tal_play *play, int seat);

/* Reports the first card of `set` (which may be NULL) that the seat has, as counting at `name`. */
void tal_report_shown(const tal_play *play, int seat, tal_set set, int name);

/* Draws no more than the seat has room for. */
void tal_draw_spells(tal_play *play, int seat, int count, int cause);

/* A random spell of a hand that is not empty. */
int tal_random_spell(tal_play *play, int seat);

/* The copy of `kind` that leaves a hand when one does: the one that most seats have seen, so that
 * nobody learns of a second. */
int tal_spell_to_show(tal_view view, int seat, int kind);

/* The first copy of `kind` that a seat can part with, or 0. */
int tal_find_possession(tal_view view, int seat, int kind);

#endif
