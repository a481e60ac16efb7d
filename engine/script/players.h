/* Calls the agents that a script declares. agents/script/ makes agent types of them. */
#ifndef PT_ENGINE_SCRIPT_PLAYERS_H
#define PT_ENGINE_SCRIPT_PLAYERS_H

#include "engine/game.h"

/* Returns a handle that is valid for the context's life, or 0. `options` holds each by name. */
int pt_script_open_player(pt_context *context, const char *name, json_t *options, pt_error *error);

/* Returns an index into `actions`, which are legal in `sample`. The script may change `sample`.
 * If it fails, the context keeps that failure and this returns 0. */
int pt_script_ask_player(pt_context *context, int player, pt_state *sample,
                         const pt_action *actions, int count, pt_rng *rng);

#endif
