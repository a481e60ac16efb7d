/* What holds in every position that the rules can reach or play on from. */
#ifndef PT_ENGINE_TALISMAN_INVARIANTS_H
#define PT_ENGINE_TALISMAN_INVARIANTS_H

#include "engine/talisman/state/state.h"

bool tal_invariants(pt_context *context, const pt_state *state, pt_error *error);

#endif
