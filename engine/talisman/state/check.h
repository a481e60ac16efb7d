/* The parts of tal_invariants. Each trusts only what the parts before it have checked. */
#ifndef PT_ENGINE_TALISMAN_CHECK_H
#define PT_ENGINE_TALISMAN_CHECK_H

#include "engine/talisman/state/layout.h"

/* Both return false: the first says what does not hold, and the second then adds its path. */
bool tal_breach(pt_error *error, const char *format, ...) PT_PRINTF(2, 3);
bool tal_blame(pt_error *error, const char *format, ...) PT_PRINTF(2, 3);

/* That each card is in just one place, and the lists and sizes agree with that. */
bool tal_check_piles(tal_view view, pt_error *error);

/* Each frame, and how it fits the frame below. `scratch` has room for the rules' max_actions. */
bool tal_check_stack(tal_view view, pt_action *scratch, pt_error *error);

/* That each card may be where it is, and bear what it bears. */
bool tal_check_cards(tal_view view, pt_error *error);

static inline bool tal_is_kind_of_deck(const tal_rules *rules, int kind, int deck)
{
    return kind >= rules->first_kinds[deck] && kind < rules->first_kinds[deck + 1];
}

#endif
