/* Whether a pack's `when` holds. */
#ifndef PT_ENGINE_TALISMAN_CONDITION_H
#define PT_ENGINE_TALISMAN_CONDITION_H

#include "engine/talisman/state/state.h"

bool tal_condition_holds(tal_view view, const tal_condition *when, int seat, int card);

/* `when` may be NULL, which always holds. `card` is the one that it is written on, or 0. */
static inline bool tal_holds(tal_view view, const tal_condition *when, int seat, int card)
{
    return !when || tal_condition_holds(view, when, seat, card);
}

#endif
