/* Which card or space to blame when a pack's effects run away. Each result is a name, or 0. */
#ifndef PT_ENGINE_TALISMAN_CULPRIT_H
#define PT_ENGINE_TALISMAN_CULPRIT_H

#include "engine/talisman/state/state.h"

/* The card or space whose effects a frame is running. */
int tal_cause_of(const tal_rules *rules, const tal_frame *frame);

/* The cause of the most frames on the stack; of equals, the innermost. */
int tal_commonest_cause(tal_view view);

/* Rises whenever a turn is cut short or taken away, which is how turns pass without a choice. */
int tal_turns_denied(tal_view view);

/* Why a game that did not finish was stopped. It lives as long as the rules. */
const char *tal_fault_text(tal_view view);

/* Fills rules->faults, once all names are declared. */
void tal_write_faults(tal_rules *rules, pt_error *error);

#endif
