/* Hashes of all that decides how the parts of a scene are drawn. Each goes on from `hash`. */
#ifndef PT_SIM_REPLAY_PAGE_LOOKS_H
#define PT_SIM_REPLAY_PAGE_LOOKS_H

#include "sim/render/layout.h"

uint64_t pt_hash_box(uint64_t hash, pt_box box);
uint64_t pt_hash_words(uint64_t hash, const char *words);

/* Without its id and topic, which a page leaves out. */
uint64_t pt_hash_item(uint64_t hash, const pt_scene_item *item);

/* What of a panel bears on the drawing of its items, and what bears on its part of the frame. */
uint64_t pt_hash_layout(uint64_t hash, const pt_panel *panel);
uint64_t pt_hash_framing(uint64_t hash, const pt_panel *panel);

#endif
