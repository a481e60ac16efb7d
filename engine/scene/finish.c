/* Holds a scene to what renderers rely on, and finds and compares its parts. */
#include "engine/scene.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* How much a renderer may be asked to draw, in characters of a terminal. */
enum { MAX_AREA = 1 << 21 };

static bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

static const char *panel_fault(const pt_scene *scene, const pt_panel *panel)
{
    if (!within((int)panel->layout, 0, PT_LAYOUT_COUNT - 1) ||
        !within((int)panel->colour, 0, PT_COLOUR_COUNT - 1))
        return "has an unknown layout or colour";
    if (!panel->look && pt_scene_find_panel(scene, panel->id) != panel)
        return "shares its id with another panel";
    if (!within(panel->width, 0, PT_MAX_GRID))
        return "needs a width of up to 1024 characters";
    if (panel->layout != PT_GRID)
        return NULL;
    if (!within(panel->columns, 1, PT_MAX_GRID) || !within(panel->rows, 1, PT_MAX_GRID))
        return "needs from 1 to 1024 columns and rows";
    if (!within(panel->cell_width, 1, PT_MAX_CELL) || !within(panel->cell_height, 1, PT_MAX_CELL))
        return "needs cells of 1 to 40 characters each way";
    if (panel->columns * panel->cell_width * panel->rows * panel->cell_height > MAX_AREA)
        return "is too large to draw";
    return NULL;
}

/* Whether a stretch that begins at `from` stays among `size` cells. */
static bool stays_on(const pt_scene_item *item, int from, int length, int size)
{
    if (!within(from, 0, size - 1))
        return false;
    if (item->shape == PT_LINE)
        return within(length, -from, size - 1 - from);
    return within(length, 1, size - from);
}

static const char *item_fault(const pt_panel *panel, const pt_scene_item *item)
{
    if (!within((int)item->shape, 0, PT_SHAPE_COUNT - 1) ||
        !within((int)item->colour, 0, PT_COLOUR_COUNT - 1))
        return "has an unknown shape or colour";
    if (strlen(item->id) >= PT_MAX_PICK)
        return "has an id of over 127 bytes";
    if (panel->layout != PT_GRID && (item->shape == PT_LINE || item->shape == PT_FRAME))
        return "is a line or a frame, which needs a grid";
    if (item->shape == PT_BACK && item->count < 0)
        return "has a count below 0";
    bool placed = panel->layout == PT_GRID || panel->layout == PT_TABLE;
    if (placed && !(stays_on(item, item->x, item->width, panel->columns) &&
                    stays_on(item, item->y, item->height, panel->rows)))
        return "lies outside the panel";
    return NULL;
}

/* Where the item with this id is, or else where it would go. */
static const pt_scene_item **slot_for(const pt_scene *scene, const char *id)
{
    size_t mask = scene->slot_count - 1;
    size_t at = XXH3_64bits(id, strlen(id)) & mask;
    while (scene->by_id[at] && strcmp(scene->by_id[at]->id, id) != 0)
        at = (at + 1) & mask;
    return &scene->by_id[at];
}

/* Whoever has items remembered takes no clicks, and so needs none of their ids. */
static bool index_items(pt_scene *scene, pt_error *error)
{
    scene->slot_count = 1;
    while (scene->slot_count <= 2 * (size_t)scene->item_count)
        scene->slot_count *= 2;
    scene->by_id = (const pt_scene_item **)pt_arena_take(&scene->pool.arena, scene->slot_count,
                                                         sizeof(void *), error);
    for (int i = 0; scene->by_id && i < scene->item_count; i++) {
        if (scene->items[i].look)
            continue;
        const pt_scene_item **slot = slot_for(scene, scene->items[i].id);
        if (*slot)
            return pt_fail_as(error, PT_CHECK_FAILED, "two items of the view have the id \"%s\"",
                              scene->items[i].id);
        *slot = &scene->items[i];
    }
    return scene->by_id != NULL;
}

bool pt_scene_finish(pt_scene *scene, pt_error *error)
{
    if (pt_failed(&scene->error))
        return pt_fail_as(error, scene->error.status, "%s", scene->error.message);
    for (int i = 0; i < scene->panel_count; i++) {
        const char *fault = panel_fault(scene, &scene->panels[i]);
        if (fault)
            return pt_fail_as(error, PT_CHECK_FAILED, "the view's panel \"%s\" %s",
                              scene->panels[i].id, fault);
    }
    if (!scene->has_new_items)
        return true;
    for (int i = 0; i < scene->item_count; i++) {
        const pt_scene_item *item = &scene->items[i];
        const pt_panel *panel = &scene->panels[item->panel];
        const char *fault = item_fault(panel, item);
        if (fault)
            return pt_fail_as(error, PT_CHECK_FAILED, "item \"%s\" of the view's panel \"%s\" %s",
                              item->id, panel->id, fault);
    }
    return index_items(scene, error);
}

const pt_scene_item *pt_scene_find_item(const pt_scene *scene, const char *id)
{
    return scene->by_id ? *slot_for(scene, id) : NULL;
}

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

const pt_panel *pt_scene_find_panel(const pt_scene *scene, const char *id)
{
    for (int i = 0; i < scene->panel_count; i++) {
        if (same(scene->panels[i].id, id))
            return &scene->panels[i];
    }
    return NULL;
}

bool pt_item_equal(const pt_scene_item *a, const pt_scene_item *b)
{
    bool placed_alike = a->x == b->x && a->y == b->y && a->width == b->width &&
                        a->height == b->height && a->layer == b->layer;
    bool drawn_alike = a->shape == b->shape && a->colour == b->colour && a->count == b->count &&
                       a->limit == b->limit && a->marked == b->marked;
    return placed_alike && drawn_alike && same(a->id, b->id) && same(a->label, b->label) &&
           same(a->note, b->note) && same(a->glyph, b->glyph) && same(a->about, b->about);
}

static bool same_names(const char *const *a, const char *const *b, int count)
{
    for (int i = 0; a && b && i < count; i++) {
        if (!same(a[i], b[i]))
            return false;
    }
    return !a == !b;
}

bool pt_panel_equal(const pt_panel *a, const pt_panel *b)
{
    bool sized_alike = a->columns == b->columns && a->rows == b->rows &&
                       a->cell_width == b->cell_width && a->cell_height == b->cell_height;
    bool drawn_alike = a->layout == b->layout && a->colour == b->colour && a->marked == b->marked &&
                       a->below == b->below && a->width == b->width && a->ruled == b->ruled;
    return sized_alike && drawn_alike && same(a->id, b->id) && same(a->title, b->title) &&
           same_names(a->column_names, b->column_names, a->columns) &&
           same_names(a->row_names, b->row_names, a->rows);
}

static const char *topic_difference(const pt_scene *a, const pt_scene *b)
{
    for (int i = 0; i < pt_max(a->topic_count, b->topic_count); i++) {
        if (i == a->topic_count || i == b->topic_count)
            return (i == a->topic_count ? b : a)->topics[i].id;
        const pt_topic *one = &a->topics[i];
        const pt_topic *other = &b->topics[i];
        if (!same(one->id, other->id) || !same(one->title, other->title) ||
            !same(one->text, other->text))
            return one->id;
    }
    return NULL;
}

const char *pt_scene_difference(const pt_scene *a, const pt_scene *b)
{
    for (int i = 0; i < pt_max(a->panel_count, b->panel_count); i++) {
        if (i == a->panel_count || i == b->panel_count ||
            !pt_panel_equal(&a->panels[i], &b->panels[i]))
            return (i == a->panel_count ? b : a)->panels[i].id;
    }
    for (int i = 0; i < pt_max(a->item_count, b->item_count); i++) {
        if (i == a->item_count || i == b->item_count || a->items[i].panel != b->items[i].panel ||
            !pt_item_equal(&a->items[i], &b->items[i]))
            return (i == a->item_count ? b : a)->items[i].id;
    }
    return topic_difference(a, b);
}
