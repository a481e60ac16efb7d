/* Reads the scene of a frame: the inverse of pt_scene_json, without topics. */
#ifndef PT_SIM_REALTIME_NET_SCENE_READER_H
#define PT_SIM_REALTIME_NET_SCENE_READER_H

#include "engine/reader.h"
#include "engine/scene.h"

/* Builds and finishes `scene`, which starts as {0}, and which the caller frees. One that would take
 * much time or memory to draw is refused. */
bool pt_wire_read_scene(const pt_node *node, pt_scene *scene);

#endif
