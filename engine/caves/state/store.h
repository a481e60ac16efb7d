/* A state as JSON, its hash, and what must hold of it. */
#ifndef PT_ENGINE_CAVES_STORE_H
#define PT_ENGINE_CAVES_STORE_H

#include "engine/caves/state/state.h"

/* A room's id, "carried" or "nowhere". */
const char *cav_place_id(const cav_rules *rules, int place);

json_t *cav_save(pt_context *context, const pt_state *header);
bool cav_load(pt_context *context, json_t *saved, pt_state *header, pt_error *error);
uint64_t cav_hash(pt_context *context, const pt_state *header);
bool cav_invariants(pt_context *context, const pt_state *header, pt_error *error);

#endif
