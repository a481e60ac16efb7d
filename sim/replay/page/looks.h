/* Hashes of all that decides how the parts of a scene are drawn. Most go on from `hash`. */
#ifndef PT_SIM_REPLAY_PAGE_LOOKS_H
#define PT_SIM_REPLAY_PAGE_LOOKS_H

#include "engine/rng.h"
#include "sim/render/layout.h"

/* For a value that is a good hash itself, one multiply is enough. */
static inline uint64_t pt_hash_look(uint64_t hash, uint64_t look)
{
    return ((hash << 23 | hash >> 41) ^ look) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t pt_hash_box(uint64_t hash, pt_box box)
{
    hash = pt_hash_look(hash, pt_scramble((uint64_t)(uint32_t)box.x << 32 | (uint32_t)box.y));
    return pt_scramble(hash + ((uint64_t)(uint32_t)box.width << 32 | (uint32_t)box.height));
}

/* Without its id and topic, which a page leaves out. */
uint64_t pt_look_of_item(const pt_scene_item *item);

static inline uint64_t pt_hash_item(uint64_t hash, const pt_scene_item *item)
{
    return pt_hash_look(hash, item->look ? item->look : pt_look_of_item(item));
}

/* What of a panel bears on the drawing of its items, and what bears on its part of the frame. */
uint64_t pt_hash_layout(uint64_t hash, const pt_panel *panel);
uint64_t pt_hash_framing(uint64_t hash, const pt_panel *panel);

#endif
