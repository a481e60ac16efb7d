/* Panels as text. Each is drawn twice: once to measure it, and once in its place. */
#include "sim/render/render.h"
#include "sim/render/text/parts.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 80, LEAST_WIDTH = 20, CARD_WIDTH = 5, CARD_HEIGHT = 3, MOST_LINES = 10000 };

static void draw_playing_card(pt_pen *pen, int x, int y, const pt_scene_item *item)
{
    pt_box box = {x, y, CARD_WIDTH, CARD_HEIGHT};
    pt_look look = pt_look_of_patch(PT_WHITE);
    pt_pen_fill(pen, box, " ", look);
    pt_pen_outline(pen, box, item->marked, look);
    look.ink = (uint8_t)pt_paint_of(item->colour)->ink_code;
    pt_pen_centre(pen, (pt_box){x + 1, y, CARD_WIDTH - 2, CARD_HEIGHT}, item->label, look);
}

static int gap_between(const pt_scene_item *last, const pt_scene_item *item)
{
    return pt_stand_close(last, item) ? 1 : 2;
}

/* How many items, from `first`, go on one line. */
static int fill_line(const pt_pen *pen, const pt_scene_item *first, int count, bool boxed, int room)
{
    int taken = 0;
    for (int x = 0; taken < count && first[taken].y == first->y; taken++) {
        const pt_scene_item *item = &first[taken];
        x += taken > 0 ? gap_between(item - 1, item) : 0;
        x += boxed && item->shape == PT_CARD ? CARD_WIDTH : pt_inline_columns(pen, item);
        if (x > room)
            break;
    }
    return pt_max(taken, 1);
}

/* Returns its height. */
static int draw_line(pt_pen *pen, pt_box box, const pt_scene_item *first, int count, bool boxed)
{
    bool is_tall = false;
    for (int i = 0; i < count; i++)
        is_tall |= boxed && first[i].shape == PT_CARD;
    for (int i = 0, x = 0; i < count; i++) {
        const pt_scene_item *item = &first[i];
        x += i > 0 ? gap_between(item - 1, item) : 0;
        if (boxed && item->shape == PT_CARD) {
            draw_playing_card(pen, x, box.y, item);
            x += CARD_WIDTH;
        } else {
            x += pt_draw_inline(pen, x, box.y + is_tall, box.width - x, item);
        }
    }
    return is_tall ? CARD_HEIGHT : 1;
}

static void draw_row(pt_pen *pen, pt_box box, const pt_scene *scene, const pt_panel *panel)
{
    bool boxed = pt_has_playing_cards(scene, panel);
    for (int i = 0; i < panel->item_count;) {
        const pt_scene_item *first = &scene->items[panel->first_item + i];
        int count = fill_line(pen, first, panel->item_count - i, boxed, box.width);
        box.y += draw_line(pen, box, first, count, boxed);
        i += count;
    }
}

static void draw_prose(pt_pen *pen, pt_box box, const pt_scene *scene, const pt_panel *panel)
{
    box.height = MOST_LINES;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        pt_look look = pt_look_of_words(item->colour);
        look.bold = item->marked;
        if (item->shape != PT_LABEL) {
            pt_draw_inline(pen, 0, box.y++, box.width, item);
            continue;
        }
        box.y += pt_pen_wrap(pen, box, item->label, look);
        if (*item->note)
            box.y += pt_pen_wrap(pen, box, item->note, (pt_look){.faint = true});
    }
}

static void draw_cell(pt_pen *pen, pt_box cell, bool on_right, const pt_scene_item *item)
{
    int x = cell.x + (on_right ? pt_max(cell.width - pt_inline_columns(pen, item), 0) : 0);
    if (item->y == 0 && item->shape == PT_LABEL)
        pt_pen_write(pen, x, cell.y, cell.width, item->label, (pt_look){.faint = true});
    else
        pt_draw_inline(pen, x, cell.y, cell.width, item);
}

static void draw_table(pt_pen *pen, pt_box box, const pt_scene *scene, const pt_panel *panel)
{
    enum { GAP = 2, NARROWEST = 3 };
    int widths[PT_MAX_GRID] = {0};
    int lefts[PT_MAX_GRID] = {0};
    bool has_words[PT_MAX_GRID] = {false};
    int top = PT_MAX_GRID;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        widths[item->x] = pt_max(widths[item->x], pt_inline_columns(pen, item));
        has_words[item->x] |= item->y > 0 && !pt_is_numeric(item);
        top = pt_min(top, item->y);
    }
    pt_fit_columns(widths, panel->columns, GAP, NARROWEST, box.width);
    for (int x = 1; x < panel->columns; x++)
        lefts[x] = lefts[x - 1] + widths[x - 1] + GAP;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        pt_box cell = {lefts[item->x], box.y + item->y - top, widths[item->x], 1};
        cell.width = pt_min(cell.width, box.width - cell.x);
        if (cell.width > 0)
            draw_cell(pen, cell, !has_words[item->x], item);
    }
}

static void draw_panel(pt_pen *pen, int width, const pt_scene *scene, const pt_panel *panel)
{
    bool wraps = panel->width > 0 && (panel->layout == PT_ROW || panel->layout == PT_PROSE);
    pt_box box = {.width = wraps ? pt_clamp(panel->width, CARD_WIDTH, width) : width};
    if (*panel->title) {
        pt_look look = pt_look_of_words(panel->layout == PT_GRID ? PT_NO_COLOUR : panel->colour);
        look.bold = true;
        int x = panel->marked ? pt_pen_write(pen, 0, 0, box.width, "» ", look) : 0;
        pt_pen_write(pen, x, box.y++, box.width - x, panel->title, look);
    }
    if (panel->layout == PT_GRID)
        pt_draw_grid(pen, box, scene, panel);
    else if (panel->layout == PT_TABLE)
        draw_table(pen, box, scene, panel);
    else if (panel->layout == PT_PROSE)
        draw_prose(pen, box, scene, panel);
    else
        draw_row(pen, box, scene, panel);
    if (wraps)
        pen->used_width = box.width;
}

void pt_render_text(const pt_scene *scene, pt_text_style style, pt_text *out)
{
    int width = style.width ? pt_max(style.width, LEAST_WIDTH) : USUAL_WIDTH;
    pt_box boxes[PT_MAX_PANELS];
    for (int i = 0; i < scene->panel_count; i++) {
        pt_pen ruler = {.color = style.color};
        draw_panel(&ruler, width, scene, &scene->panels[i]);
        boxes[i] = (pt_box){.width = ruler.used_width, .height = ruler.used_height};
    }
    pt_box all = pt_place_panels(scene, boxes, width, (pt_box){.x = 3, .y = 1});
    pt_pen pen = {.stride = all.width, .color = style.color};
    pen.spots = calloc((size_t)all.width * (size_t)all.height + 1, sizeof *pen.spots);
    for (int i = 0; pen.spots && i < scene->panel_count; i++) {
        pen.area = boxes[i];
        draw_panel(&pen, width, scene, &scene->panels[i]);
    }
    pen.area = all;
    if (pen.spots)
        pt_pen_print(&pen, out);
    out->failed |= pen.failed || !pen.spots;
    free(pen.spots);
}

void pt_render_info(const char *info, pt_text_style style, pt_text *out)
{
    pt_scene scene = {0};
    int length = (int)strcspn(info, "\n");
    const char *title = pt_scene_format(&scene, "%.*s", length, info);
    pt_scene_panel(&scene, (pt_panel){.layout = PT_PROSE, .title = title});
    pt_scene_add(&scene, (pt_scene_item){.label = info + length + (info[length] == '\n')});
    if (pt_scene_finish(&scene, &(pt_error){0}))
        pt_render_text(&scene, style, out);
    else
        out->failed = true;
    pt_scene_free(&scene);
}
