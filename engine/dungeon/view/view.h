/* A position for people: see engine/scene.h. */
#ifndef PT_ENGINE_DUNGEON_VIEW_VIEW_H
#define PT_ENGINE_DUNGEON_VIEW_VIEW_H

#include "engine/dungeon/query.h"
#include "engine/scene.h"

void dun_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void dun_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out);
void dun_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

/* "dead", "poisoned, paralysed" and so on, or "". */
const char *dun_status_text(const dun_body *body);

#endif
