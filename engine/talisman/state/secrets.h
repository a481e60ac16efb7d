/* What each seat knows. The only secrets are the spells in hand. See engine/game.h. */
#ifndef PT_ENGINE_TALISMAN_SECRETS_H
#define PT_ENGINE_TALISMAN_SECRETS_H

#include "engine/talisman/state/state.h"

json_t *tal_observe(pt_context *context, const pt_state *state, int seat);

/* Spells that `seat` has not seen go back into the deck, while each seat's count of spells stays.
 */
void tal_conceal(pt_context *context, const pt_state *state, int seat, pt_state *out);

void tal_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng, pt_state *out);

#endif
