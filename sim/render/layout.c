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

static int compare_numbers(int a, int b)
{
    return (a > b) - (a < b);
}

static inline int compare_depths(const void *first, const void *second)
{
    const pt_scene_item *a = *(const pt_scene_item *const *)first;
    const pt_scene_item *b = *(const pt_scene_item *const *)second;
    if (a->layer != b->layer)
        return compare_numbers(a->layer, b->layer);
    if (lines_up(a) != lines_up(b))
        return lines_up(a) ? 1 : -1;
    if (lines_up(a) && (a->x != b->x || a->y != b->y))
        return a->y != b->y ? compare_numbers(a->y, b->y) : compare_numbers(a->x, b->x);
    return (a > b) - (a < b);
}

/* For the usual few pieces, qsort's calls take longer than the sorting. */
static void sort_by_depth(const pt_scene_item **items, size_t count)
{
    enum { FEW = 64 };
    if (count > FEW) {
        qsort((void *)items, count, sizeof(void *), compare_depths);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const pt_scene_item *item = items[i];
        size_t at = i;
        for (; at > 0 && compare_depths(&items[at - 1], &item) > 0; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

const pt_scene_item **pt_drawing_order(const pt_scene *scene, const pt_panel *panel)
{
    size_t count = (size_t)panel->item_count;
    const pt_scene_item **order = (const pt_scene_item **)calloc(count + 1, sizeof(void *));
    if (!order)
        return NULL;
    /* Most items are ground, which comes first and needs no sorting. */
    int lowest = INT_MAX;
    for (int i = 0; i < panel->item_count; i++)
        lowest = pt_min(lowest, scene->items[panel->first_item + i].layer);
    size_t ground = 0;
    size_t rest = count;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        order[item->layer == lowest && !lines_up(item) ? ground++ : --rest] = item;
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
