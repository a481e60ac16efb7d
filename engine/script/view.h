/* A script's view, picks and info, as the hooks of pt_game. See runtime/viewing.lua. */
#ifndef PT_ENGINE_SCRIPT_VIEW_H
#define PT_ENGINE_SCRIPT_VIEW_H

#include "engine/view.h"

/* An error in a script's view or info fails the scene, and play can go on. */
void pt_script_view(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void pt_script_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

void pt_script_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out);

#endif
