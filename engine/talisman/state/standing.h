/* A rough measure of who is ahead. See `evaluate` in engine/game.h. */
#ifndef PT_ENGINE_TALISMAN_STANDING_H
#define PT_ENGINE_TALISMAN_STANDING_H

#include "engine/talisman/state/state.h"

void tal_evaluate(pt_context *context, const pt_state *state, double *standings);

#endif
