#include "sim/replay/page/looks.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static uint64_t hash_words(uint64_t hash, const char *words)
{
    return *words ? XXH3_64bits_withSeed(words, strlen(words), hash) : hash + 1;
}

uint64_t pt_look_of_item(const pt_scene_item *item)
{
    const int numbers[] = {(int)item->shape,  item->x,     item->y,     item->width, item->height,
                           (int)item->colour, item->layer, item->count, item->limit, item->marked};
    uint64_t hash = hash_words(hash_words(hash_words(0, item->label), item->note), item->glyph);
    return XXH3_64bits_withSeed(numbers, sizeof numbers, hash);
}

uint64_t pt_hash_layout(uint64_t hash, const pt_panel *panel)
{
    const int numbers[] = {(int)panel->layout,  (int)panel->colour, panel->width,
                           panel->columns,      panel->rows,        panel->cell_width,
                           panel->cell_height,  panel->ruled,       !panel->row_names,
                           !panel->column_names};
    for (int x = 0; panel->column_names && x < panel->columns; x++)
        hash = hash_words(hash, panel->column_names[x]);
    for (int y = 0; panel->row_names && y < panel->rows; y++)
        hash = hash_words(hash, panel->row_names[y]);
    return XXH3_64bits_withSeed(numbers, sizeof numbers, hash);
}

uint64_t pt_hash_framing(uint64_t hash, const pt_panel *panel)
{
    if (panel->look)
        return pt_hash_look(hash, panel->look);
    const int numbers[] = {(int)panel->layout, (int)panel->colour, panel->marked, panel->below};
    hash = hash_words(hash_words(hash, panel->id), panel->title);
    return XXH3_64bits_withSeed(numbers, sizeof numbers, hash);
}
