/* The panels and items that the views of one game have built, by their keys: see pt_view_next. */
#ifndef PT_ENGINE_SCENE_MEMORY_H
#define PT_ENGINE_SCENE_MEMORY_H

#include "engine/known.h"
#include "engine/scene.h"

/* Copies of one type. */
typedef struct {
    pt_known places;
    pt_text copies;
} pt_scene_shelf;

/* Start from {0}, and free it once no scene that used it is needed. The fields are private. */
typedef struct pt_scene_memory {
    pt_scene_shelf panels, items;
    pt_scene_pool pool;
} pt_scene_memory;

/* NULL if it is not there. */
static inline const void *pt_scene_shelf_find(const pt_scene_shelf *shelf, uint64_t key,
                                              size_t size)
{
    int place = pt_known_find(&shelf->places, key);
    return place < 0 ? NULL : shelf->copies.bytes + (size_t)place * size;
}

/* Without memory it is left off, and built again when it is next wanted. */
void pt_scene_shelf_add(pt_scene_shelf *shelf, uint64_t key, const void *part, size_t size);

void pt_scene_memory_free(pt_scene_memory *memory);

#endif
