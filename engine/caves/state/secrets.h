/* What the player is shown. The map and the things' doings follow from the rules, so the only
 * thing that a sample has to guess is where the troll is. */
#ifndef PT_ENGINE_CAVES_SECRETS_H
#define PT_ENGINE_CAVES_SECRETS_H

#include "engine/caves/state/state.h"

/* Whether the player can read a counter now: it has a name, and any thing that it is of is near. */
bool cav_shows_counter(const cav_rules *rules, const cav_state *state, int counter);

json_t *cav_observe(pt_context *context, const pt_state *header, int seat);
void cav_conceal(pt_context *context, const pt_state *header, int seat, pt_state *out);
void cav_sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng, pt_state *out);

#endif
