/* The view of a game that has none of its own. */
#ifndef PT_ENGINE_SCENE_PLAIN_H
#define PT_ENGINE_SCENE_PLAIN_H

#include "engine/scene.h"

#include <jansson.h>

/* Lays out an observation: lists of lists and lists of objects as tables, and the rest as lines. */
void pt_scene_add_plain(pt_scene *scene, json_t *data);

#endif
