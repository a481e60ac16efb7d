#include "engine/scene_memory.h"

void pt_scene_shelf_add(pt_scene_shelf *shelf, uint64_t key, const void *part, size_t size)
{
    if (!pt_text_reserve(&shelf->copies, size))
        return;
    pt_known_add(&shelf->places, key, (int)(shelf->copies.length / size));
    pt_text_add_bytes(&shelf->copies, part, size);
}

static void free_shelf(pt_scene_shelf *shelf)
{
    pt_known_free(&shelf->places);
    pt_text_free(&shelf->copies);
}

void pt_scene_memory_free(pt_scene_memory *memory)
{
    free_shelf(&memory->panels);
    free_shelf(&memory->items);
    pt_arena_free(&memory->pool.arena);
    *memory = (pt_scene_memory){0};
}
