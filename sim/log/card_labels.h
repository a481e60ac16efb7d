/* What a log calls each card: its id, or DECK.ID if another deck has a card with that id too. */
#ifndef PT_SIM_LOG_CARD_LABELS_H
#define PT_SIM_LOG_CARD_LABELS_H

#include "engine/game.h"

/* A JSON string for each of the rules' names, made once because a game draws hundreds of cards.
 * Returns NULL when out of memory. */
pt_text *pt_card_labels_create(const pt_rules *rules);
void pt_card_labels_destroy(pt_text *labels, const pt_rules *rules);

#endif
