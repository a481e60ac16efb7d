/* Building a scene, and the memory that it owns. */
#include "engine/scene.h"

#include "engine/rng.h"
#include "engine/scene_memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { BLOCK = 4096, DEFAULT_CELL_WIDTH = 3 };

const char *const pt_colour_names[PT_COLOUR_COUNT + 1] = {
    "none",  "white", "black",  "grey",  "red",   "orange", "yellow", "green",
    "teal",  "blue",  "purple", "pink",  "brown", "light",  "dark",   "sand",
    "grass", "water", "stone",  "clay",  "seat1", "seat2",  "seat3",  "seat4",
    "seat5", "seat6", "seat7",  "seat8", "seat9", "seat10", "seat11", "seat12",
};

const char *const pt_layout_names[PT_LAYOUT_COUNT + 1] = {"row", "grid", "table", "prose"};

const char *const pt_shape_names[PT_SHAPE_COUNT + 1] = {
    "label", "square", "disc", "figure", "token", "card", "back", "die", "bar", "line", "frame",
};

/* What is to be remembered must outlast the scene. */
static pt_scene_pool *pool_in_use(pt_scene *scene)
{
    return scene->next_key ? &scene->memory->pool : &scene->pool;
}

static char *take_bytes(pt_scene *scene, size_t size)
{
    pt_scene_pool *pool = pool_in_use(scene);
    if (size > pool->spare_size) {
        size_t block = size > BLOCK ? size : BLOCK;
        pool->spare = pt_arena_take(&pool->arena, block, 1, &scene->error);
        pool->spare_size = pool->spare ? block : 0;
        if (!pool->spare)
            return NULL;
    }
    char *bytes = pool->spare;
    pool->spare += size;
    pool->spare_size -= size;
    return bytes;
}

static inline const char *keep(pt_scene *scene, const char *string)
{
    if (!string || !*string)
        return "";
    size_t size = strlen(string) + 1;
    char *copy = take_bytes(scene, size);
    return copy ? memcpy(copy, string, size) : "";
}

const char *pt_scene_format(pt_scene *scene, const char *format, ...)
{
    pt_text_clear(&scene->formatted);
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&scene->formatted, format, arguments);
    va_end(arguments);
    if (scene->formatted.failed)
        pt_fail_memory(&scene->error);
    return keep(scene, pt_text_string(&scene->formatted));
}

/* The array, with room for one more. If there is none, it is unchanged and the scene has failed. */
static void *with_room(pt_scene *scene, void *array, int count, int *room, size_t size)
{
    if (count < *room)
        return array;
    int wanted = count ? count * 2 : 16;
    void *grown = realloc(array, (size_t)wanted * size);
    if (!grown) {
        pt_fail_memory(&scene->error);
        return array;
    }
    *room = wanted;
    return grown;
}

static const char *const *keep_names(pt_scene *scene, const char *const *names, int count)
{
    if (!names || count < 1 || count > PT_MAX_GRID)
        return NULL;
    const char **copy = (const char **)pt_arena_take(&pool_in_use(scene)->arena, (size_t)count,
                                                     sizeof *copy, &scene->error);
    for (int i = 0; copy && i < count; i++)
        copy[i] = keep(scene, names[i]);
    return copy;
}

/* A panel's or an item's look is 0 unless it is remembered. */
static uint64_t next_look(const pt_scene *scene)
{
    return scene->next_key ? pt_scramble(scene->next_key) : 0;
}

static bool has_room_for_panel(pt_scene *scene)
{
    if (scene->panel_count == PT_MAX_PANELS)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has over %d panels", PT_MAX_PANELS);
    scene->panels =
        with_room(scene, scene->panels, scene->panel_count, &scene->panel_room, sizeof(pt_panel));
    return !pt_failed(&scene->error);
}

static void place_panel(pt_scene *scene, const pt_panel *panel)
{
    pt_panel *placed = &scene->panels[scene->panel_count++];
    *placed = *panel;
    placed->first_item = scene->item_count;
    scene->unnamed = 0;
}

void pt_scene_panel(pt_scene *scene, pt_panel panel)
{
    if (!has_room_for_panel(scene))
        return;
    panel.id = panel.id && *panel.id ? keep(scene, panel.id)
                                     : pt_scene_format(scene, "panel%d", scene->panel_count + 1);
    panel.title = keep(scene, panel.title);
    if (panel.layout != PT_GRID)
        panel.columns = panel.rows = 0;
    panel.cell_width = panel.cell_width ? panel.cell_width : DEFAULT_CELL_WIDTH;
    panel.cell_height = panel.cell_height ? panel.cell_height : 1;
    panel.column_names = keep_names(scene, panel.column_names, panel.columns);
    panel.row_names = keep_names(scene, panel.row_names, panel.rows);
    panel.item_count = 0;
    panel.is_omitted = false;
    panel.look = next_look(scene);
    if (scene->next_key)
        pt_scene_shelf_add(&scene->memory->panels, scene->next_key, &panel, sizeof panel);
    scene->next_key = 0;
    place_panel(scene, &panel);
}

bool pt_scene_recall_panel(pt_scene *scene, uint64_t key)
{
    if (!scene->memory)
        return false;
    const pt_panel *panel = pt_scene_shelf_find(&scene->memory->panels, key, sizeof *panel);
    scene->next_key = panel ? 0 : key;
    if (panel && has_room_for_panel(scene))
        place_panel(scene, panel);
    return panel != NULL;
}

bool pt_scene_share(pt_scene *scene)
{
    if (scene->panel_count > 0)
        scene->panels[scene->panel_count - 1].is_omitted = scene->omits_shared;
    return !scene->omits_shared;
}

static void fill_in(pt_scene *scene, const pt_panel *panel, pt_scene_item *item)
{
    item->id = item->id && *item->id ? keep(scene, item->id)
                                     : pt_scene_format(scene, "%s:%d", panel->id, ++scene->unnamed);
    item->label = keep(scene, item->label);
    item->note = keep(scene, item->note);
    item->glyph = keep(scene, item->glyph);
    item->about = keep(scene, item->about);
    item->look = next_look(scene);
    if (item->shape != PT_LINE) {
        item->width = item->width ? item->width : 1;
        item->height = item->height ? item->height : 1;
    }
}

static bool make_room_for_item(pt_scene *scene)
{
    if (scene->panel_count == 0)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has an item before its first panel");
    if (scene->item_count == PT_MAX_ITEMS)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has over %d items", PT_MAX_ITEMS);
    scene->items =
        with_room(scene, scene->items, scene->item_count, &scene->item_room, sizeof(pt_scene_item));
    scene->item_room = pt_min(scene->item_room, PT_MAX_ITEMS);
    return !pt_failed(&scene->error);
}

static inline bool has_room_for_item(pt_scene *scene)
{
    return (scene->panel_count > 0 && scene->item_count < scene->item_room) ||
           make_room_for_item(scene);
}

static inline void place_item(pt_scene *scene, const pt_scene_item *item)
{
    pt_panel *panel = &scene->panels[scene->panel_count - 1];
    if (panel->layout == PT_TABLE) {
        panel->columns = pt_max(panel->columns, pt_min(item->x, PT_MAX_GRID - 1) + 1);
        panel->rows = pt_max(panel->rows, pt_min(item->y, PT_MAX_GRID - 1) + 1);
    }
    panel->item_count++;
    pt_scene_item *placed = &scene->items[scene->item_count++];
    *placed = *item;
    placed->panel = scene->panel_count - 1;
}

void pt_scene_add(pt_scene *scene, pt_scene_item item)
{
    if (pt_failed(&scene->error) || !has_room_for_item(scene))
        return;
    fill_in(scene, &scene->panels[scene->panel_count - 1], &item);
    if (scene->next_key)
        pt_scene_shelf_add(&scene->memory->items, scene->next_key, &item, sizeof item);
    scene->next_key = 0;
    scene->has_new_items = true;
    place_item(scene, &item);
}

bool pt_scene_recall_item(pt_scene *scene, uint64_t key)
{
    if (!scene->memory)
        return false;
    const pt_scene_item *item = pt_scene_shelf_find(&scene->memory->items, key, sizeof *item);
    scene->next_key = item ? 0 : key;
    if (item && has_room_for_item(scene))
        place_item(scene, item);
    return item != NULL;
}

void pt_scene_topic(pt_scene *scene, const char *id, const char *title, const char *text)
{
    if (scene->topic_count == PT_MAX_ITEMS)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "info has over %d topics", PT_MAX_ITEMS);
    scene->topics =
        with_room(scene, scene->topics, scene->topic_count, &scene->topic_room, sizeof(pt_topic));
    if (pt_failed(&scene->error))
        return;
    scene->topics[scene->topic_count++] =
        (pt_topic){keep(scene, id), keep(scene, title && *title ? title : id), keep(scene, text)};
}

void pt_scene_clear(pt_scene *scene)
{
    pt_arena_free(&scene->pool.arena);
    scene->pool = (pt_scene_pool){0};
    scene->panel_count = scene->item_count = scene->topic_count = 0;
    scene->memory = NULL;
    scene->next_key = 0;
    scene->omits_shared = scene->has_new_items = false;
    scene->by_id = NULL;
    if (pt_failed(&scene->error)) {
        scene->error = (pt_error){0};
        pt_text_free(&scene->formatted);
    }
}

void pt_scene_free(pt_scene *scene)
{
    free(scene->panels);
    free(scene->items);
    free(scene->topics);
    pt_text_free(&scene->formatted);
    pt_arena_free(&scene->pool.arena);
    *scene = (pt_scene){0};
}

void pt_pick(pt_picks *picks, const char *format, ...)
{
    if (picks->count == PT_MAX_PICKS)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(picks->ids[picks->count++], PT_MAX_PICK, format, arguments);
    va_end(arguments);
}
