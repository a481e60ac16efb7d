/* Taking from a rival, as a prize or a theft. */
#ifndef PT_ENGINE_TALISMAN_LOOT_H
#define PT_ENGINE_TALISMAN_LOOT_H

#include "engine/talisman/play/play.h"

/* `loot` is a mask of TAL_LOOT_OBJECT and the rest. */
void tal_offer_loot(tal_view view, int victim, unsigned loot, tal_offers *offers);

/* `name` is the object of one of those offers. A spell is taken at random, and shown to all. */
void tal_take_loot(tal_play *play, int taker, int victim, int name, int cause);

#endif
