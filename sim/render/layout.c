#include "sim/render/layout.h"

#include "analysis/terminal.h"
#include "engine/names.h"

#include <limits.h>
#include <stdlib.h>

pt_box pt_place_panels(const pt_scene *scene, pt_box *boxes, int width, pt_box gap)
{
    pt_box all = {0};
    pt_box column = {0}; /* the last one of the band of panels that ends at all.height */
    for (int i = 0; i < scene->panel_count; i++) {
        pt_box *box = &boxes[i];
        if (box->height == 0)
            continue;
        bool joins = all.height > 0 && !scene->panels[i].below;
        int under = column.y + column.height + gap.y;
        int beside = column.x + column.width + gap.x;
        bool stacks = joins && under + box->height <= all.height && column.x + box->width <= width;
        if (!stacks && joins && beside + box->width <= width)
            column = (pt_box){.x = beside, .y = column.y};
        else if (!stacks)
            column = (pt_box){.y = all.height > 0 ? all.height + gap.y : 0};
        box->x = column.x;
        box->y = stacks ? under : column.y;
        column.width = pt_max(column.width, box->width);
        column.height = box->y + box->height - column.y;
        all.width = pt_max(all.width, box->x + box->width);
        all.height = pt_max(all.height, box->y + box->height);
    }
    return all;
}

static bool lines_up(const pt_scene_item *item)
{
    return item->shape == PT_TOKEN || item->shape == PT_CARD || item->shape == PT_BACK;
}

/* By layer; and within one, those that line up come last, cell by cell. */
static int64_t depth_of(const pt_scene_item *item)
{
    int cell = lines_up(item) ? 1 + item->y * PT_MAX_GRID + item->x : 0;
    return (int64_t)item->layer * (PT_MAX_GRID * PT_MAX_GRID + 1) + cell;
}

static int compare_depths(const void *first, const void *second)
{
    const pt_scene_item *a = *(const pt_scene_item *const *)first;
    const pt_scene_item *b = *(const pt_scene_item *const *)second;
    if (depth_of(a) != depth_of(b))
        return depth_of(a) < depth_of(b) ? -1 : 1;
    return (a > b) - (a < b);
}

/* The items are in the scene's order. For the usual few, qsort's calls cost more than sorting. */
static void sort_by_depth(const pt_scene_item **items, size_t count)
{
    int64_t depths[128];
    if (count > PT_COUNT(depths)) {
        qsort((void *)items, count, sizeof(void *), compare_depths);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const pt_scene_item *item = items[i];
        int64_t depth = depth_of(item);
        size_t at = i;
        for (; at > 0 && depths[at - 1] > depth; at--) {
            items[at] = items[at - 1];
            depths[at] = depths[at - 1];
        }
        items[at] = item;
        depths[at] = depth;
    }
}

const pt_scene_item **pt_drawing_order(const pt_scene *scene, const pt_panel *panel)
{
    size_t count = (size_t)panel->item_count;
    const pt_scene_item **order = (const pt_scene_item **)calloc(count + 1, sizeof(void *));
    if (!order || count == 0)
        return order;
    /* Most items are ground, which comes first and needs no sorting. */
    const pt_scene_item *items = &scene->items[panel->first_item];
    int lowest = INT_MAX;
    for (size_t i = 0; i < count; i++)
        lowest = pt_min(lowest, items[i].layer);
    size_t ground = 0;
    for (size_t i = 0; i < count; i++) {
        if (items[i].layer == lowest && !lines_up(&items[i]))
            order[ground++] = &items[i];
    }
    for (size_t i = 0, placed = ground; placed < count; i++) {
        if (items[i].layer != lowest || lines_up(&items[i]))
            order[placed++] = &items[i];
    }
    sort_by_depth(order + ground, count - ground);
    return order;
}

int pt_lined_up(const pt_scene_item *const *items, int count)
{
    int found = 0;
    while (found < count && lines_up(items[found]) && items[found]->x == items[0]->x &&
           items[found]->y == items[0]->y && items[found]->layer == items[0]->layer)
        found++;
    return found;
}

bool pt_has_playing_cards(const pt_scene *scene, const pt_panel *panel)
{
    enum { LONGEST = 3 };
    bool found = false;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        if (item->shape == PT_CARD && pt_terminal_width(item->label) > LONGEST)
            return false;
        found |= item->shape == PT_CARD;
    }
    return found;
}

bool pt_is_numeric(const pt_scene_item *item)
{
    const char *label = item->label;
    return item->shape == PT_LABEL && !label[strspn(label, "0123456789+-.,/%")];
}

void pt_fit_columns(int *widths, int count, int gap, int least, int room)
{
    int total = -gap;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widths[i] = pt_min(widths[i], room);
        total += widths[i] + gap;
        widest = pt_max(widest, widths[i]);
    }
    for (; total > room && widest > least; widest--) {
        for (int i = count - 1; i >= 0 && total > room; i--) {
            total -= widths[i] == widest;
            widths[i] -= widths[i] == widest;
        }
    }
}

int pt_bar_filled(const pt_scene_item *bar, int length)
{
    if (bar->count <= 0)
        return 0;
    if (bar->count >= bar->limit)
        return length;
    return pt_clamp((int)((int64_t)bar->count * length / bar->limit), 1, length - 1);
}

int pt_character_columns(uint32_t character)
{
    /* Asking the C library is slow, and boards are made of these. */
    bool is_narrow = character < 0x300 || (character >= 0x2500 && character < 0x25fd) ||
                     (character >= 0x2654 && character < 0x2668);
    if (is_narrow)
        return 1;
    pt_text text = {0};
    pt_utf8_add(&text, character);
    int columns = pt_terminal_width(pt_text_string(&text));
    pt_text_free(&text);
    return pt_min(columns, 2);
}
