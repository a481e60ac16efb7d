/* A character's rolls, with all that changes them. */
#ifndef PT_ENGINE_TALISMAN_DICE_H
#define PT_ENGINE_TALISMAN_DICE_H

#include "engine/talisman/play/play.h"

void tal_report_roll_changes(const tal_play *play, int seat, int hook);
int tal_roll_many(tal_play *play, int seat, int dice, const tal_roll_change *change);

/* Rolls `dice` dice with the seat's changes at `hook`, which are copied to `change`. */
static inline int tal_roll(tal_play *play, int seat, int hook, int dice, tal_roll_change *change)
{
    *change = tal_roll_change_of(tal_look(play), seat, hook);
    if (PT_UNLIKELY(play->reporting))
        tal_report_roll_changes(play, seat, hook);
    if (dice > 1 || (change->extra_dice | change->rerolls | change->fixed))
        return tal_roll_many(play, seat, dice, change);
    return pt_chance_die(play->chance, seat, TAL_SIDES) + change->add;
}

#endif
