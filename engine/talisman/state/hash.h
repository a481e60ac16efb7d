/* The hash of a position. See `hash` in engine/game.h. */
#ifndef PT_ENGINE_TALISMAN_HASH_H
#define PT_ENGINE_TALISMAN_HASH_H

#include "engine/talisman/state/state.h"

uint64_t tal_hash(pt_context *context, const pt_state *state);

#endif
