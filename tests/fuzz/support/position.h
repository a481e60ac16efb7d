/* What must work in any position that a reader lets through. A breach is a finding. */
#ifndef PT_TESTS_FUZZ_SUPPORT_POSITION_H
#define PT_TESTS_FUZZ_SUPPORT_POSITION_H

#include "engine/game.h"

/* It saves, and loads again as the same position. */
void fuzz_require_saving(pt_context *context, const pt_state *state);

/* That, and: the invariants hold, a game that is not over has actions whose texts parse back, and
 * a seat can observe the position and draw a sound sample that looks the same. */
void fuzz_inspect_position(pt_context *context, const pt_state *state, pt_rng *rng);

#endif
