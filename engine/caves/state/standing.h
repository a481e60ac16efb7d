/* How near a position is to a win, worked out from the pack alone. */
#ifndef PT_ENGINE_CAVES_STANDING_H
#define PT_ENGINE_CAVES_STANDING_H

#include "engine/game.h"

void cav_evaluate(pt_context *context, const pt_state *header, double *standings);

#endif
