/* A state as JSON, its hash and its invariants. docs/games/dungeon.md lists the keys. */
#ifndef PT_ENGINE_DUNGEON_STORE_STORE_H
#define PT_ENGINE_DUNGEON_STORE_STORE_H

#include "engine/dungeon/state.h"

json_t *dun_save(pt_context *context, const pt_state *state);

/* Holds each number and id to its range. dun_invariants holds them to each other. */
bool dun_load(pt_context *context, json_t *saved, pt_state *loaded, pt_error *error);
bool dun_invariants(pt_context *context, const pt_state *state, pt_error *error);

uint64_t dun_hash(pt_context *context, const pt_state *header);

#endif
