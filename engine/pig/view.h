/* Pig for people. */
#ifndef PT_ENGINE_PIG_VIEW_H
#define PT_ENGINE_PIG_VIEW_H

#include "engine/pig/pig.h"
#include "engine/scene.h"

/* The die and the points at stake have the actions' texts as their ids, and so pick them. */
void pig_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void pig_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

#endif
