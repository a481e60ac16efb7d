/* A position for people: see engine/scene.h. */
#ifndef PT_ENGINE_DUNGEON_VIEW_VIEW_H
#define PT_ENGINE_DUNGEON_VIEW_VIEW_H

#include "engine/dungeon/query.h"
#include "engine/scene.h"

void dun_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void dun_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out);
void dun_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);
bool dun_foresee(pt_context *context, pt_state *header, pt_action action);

/* False for a level or town not yet entered, and for a monster or trap that the party has neither
 * met in its own place nor can meet at random on a level that it has reached. */
bool dun_has_heard_of(dun_view view, dun_kind kind, int index);

/* "dead", "poisoned, paralysed" and so on, or "". */
const char *dun_status_text(const dun_body *body);

#endif
