/* The hooks for people: the view, `info`, previews and typed commands. */
#ifndef PT_ENGINE_CAVES_PEOPLE_H
#define PT_ENGINE_CAVES_PEOPLE_H

#include "engine/caves/state/state.h"
#include "engine/scene.h"

void cav_view(pt_context *context, const pt_state *header, int seat, pt_scene *out);
void cav_picks(pt_context *context, const pt_state *header, pt_action action, pt_picks *out);
void cav_info(pt_context *context, const pt_state *header, int seat, pt_scene *out);
bool cav_read_action(pt_context *context, const pt_state *header, const char *text,
                     pt_action *action, pt_error *error);
bool cav_foresee(pt_context *context, pt_state *header, pt_action action);

/* The rooms visited and the ways walked, or all of them if `all_shown`. */
void cav_view_map(const cav_rules *rules, const cav_state *state, bool all_shown, pt_scene *out);

/* Appends the known ways out of a room, as "north to Chapel, east". */
void cav_add_ways(const cav_rules *rules, const cav_state *state, int room, bool all_shown,
                  pt_text *out);

#endif
