/* A position as JSON under readable names. See `save` and `load` in engine/game.h. */
#ifndef PT_ENGINE_TALISMAN_STORE_H
#define PT_ENGINE_TALISMAN_STORE_H

#include "engine/talisman/state/state.h"

json_t *tal_save(pt_context *context, const pt_state *state);
bool tal_load(pt_context *context, json_t *saved, pt_state *state, pt_error *error);

#endif
