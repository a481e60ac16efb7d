/* Declaring gear for a battle: one weapon, headgear, armour and shield at a time. */
#ifndef PT_ENGINE_TALISMAN_GEAR_H
#define PT_ENGINE_TALISMAN_GEAR_H

#include "engine/talisman/play/play.h"

/* Fills one slot. The seat is asked only if it has a real choice. */
void tal_start_declaring(tal_play *play, int seat, int slot);

void tal_put_gear_away(tal_state *state, int seat);

#endif
