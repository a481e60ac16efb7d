/* Building a scene, and the memory that it owns. */
#include "engine/scene.h"

#include <stdio.h>
#include <stdlib.h>

enum { BLOCK = 8192, DEFAULT_CELL_WIDTH = 3 };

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

static char *take_bytes(pt_scene *scene, size_t size)
{
    if (size > scene->spare_size) {
        size_t block = size > BLOCK ? size : BLOCK;
        scene->spare = pt_arena_take(&scene->arena, block, 1, &scene->error);
        scene->spare_size = scene->spare ? block : 0;
        if (!scene->spare)
            return NULL;
    }
    char *bytes = scene->spare;
    scene->spare += size;
    scene->spare_size -= size;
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
    const char **copy =
        (const char **)pt_arena_take(&scene->arena, (size_t)count, sizeof *copy, &scene->error);
    for (int i = 0; copy && i < count; i++)
        copy[i] = keep(scene, names[i]);
    return copy;
}

void pt_scene_panel(pt_scene *scene, pt_panel panel)
{
    if (scene->panel_count == PT_MAX_PANELS)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has over %d panels", PT_MAX_PANELS);
    scene->panels =
        with_room(scene, scene->panels, scene->panel_count, &scene->panel_room, sizeof panel);
    if (pt_failed(&scene->error))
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
    panel.first_item = scene->item_count;
    panel.item_count = 0;
    panel.is_omitted = false;
    scene->panels[scene->panel_count++] = panel;
    scene->unnamed = 0;
}

bool pt_scene_shared_panel(pt_scene *scene, pt_panel panel)
{
    pt_scene_panel(scene, panel);
    if (!pt_failed(&scene->error))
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
    item->panel = scene->panel_count - 1;
    if (item->shape != PT_LINE) {
        item->width = item->width ? item->width : 1;
        item->height = item->height ? item->height : 1;
    }
}

void pt_scene_add(pt_scene *scene, pt_scene_item item)
{
    if (scene->panel_count == 0)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has an item before its first panel");
    if (scene->item_count == PT_MAX_ITEMS)
        pt_fail_as(&scene->error, PT_CHECK_FAILED, "the view has over %d items", PT_MAX_ITEMS);
    scene->items =
        with_room(scene, scene->items, scene->item_count, &scene->item_room, sizeof item);
    if (pt_failed(&scene->error))
        return;
    pt_panel *panel = &scene->panels[scene->panel_count - 1];
    fill_in(scene, panel, &item);
    if (panel->layout == PT_TABLE) {
        panel->columns = pt_max(panel->columns, pt_min(item.x, PT_MAX_GRID - 1) + 1);
        panel->rows = pt_max(panel->rows, pt_min(item.y, PT_MAX_GRID - 1) + 1);
    }
    panel->item_count++;
    scene->items[scene->item_count++] = item;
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

void pt_scene_free(pt_scene *scene)
{
    free(scene->panels);
    free(scene->items);
    free(scene->topics);
    pt_text_free(&scene->formatted);
    pt_arena_free(&scene->arena);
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
