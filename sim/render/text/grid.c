/* A grid as text. */
#include "sim/render/text/parts.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_ROW_NAME = 12 };

typedef struct {
    pt_pen *pen;
    const pt_panel *panel;
    int x, y; /* of the first cell */
    int cell_width, cell_height;
    int rule; /* 1 if there are lines between cells */
} grid;

static pt_box cells_box(const grid *self, int x, int y, int width, int height)
{
    int across = self->cell_width + self->rule;
    int down = self->cell_height + self->rule;
    return (pt_box){self->x + x * across, self->y + y * down, width * across - self->rule,
                    height * down - self->rule};
}

static pt_box around(pt_box box)
{
    return (pt_box){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
}

/* In a colour, on whatever ground is there. */
static pt_look look_on_ground(const grid *self, pt_box box, pt_colour colour, bool is_piece)
{
    const pt_spot *spot = pt_pen_spot(self->pen, box.x + box.width / 2, box.y);
    const pt_paint *paint = pt_paint_of(colour);
    if (!spot || !spot->look.ground || !colour)
        return pt_look_of_words(colour);
    if (spot->look.ground == paint->code)
        return (pt_look){0};
    if (pt_is_dark_code(spot->look.ground))
        return (pt_look){.ink = (uint8_t)(paint->bare_code ? paint->bare_code : paint->code)};
    return (pt_look){.ink = (uint8_t)(is_piece ? paint->code : paint->ink_code)};
}

static void draw_square(const grid *self, pt_box box, const pt_scene_item *item)
{
    const char *texture = *item->glyph ? item->glyph : pt_paint_of(item->colour)->texture;
    if (self->pen->color && item->colour)
        pt_pen_fill(self->pen, box, " ", pt_look_of_patch(item->colour));
    else
        pt_pen_fill(self->pen, box, *item->label ? " " : texture, (pt_look){0});
    if (!pt_is_space(self->panel, item)) {
        pt_pen_centre(self->pen, box, item->label, (pt_look){0});
        return;
    }
    int lines = pt_pen_wrap(self->pen, box, item->label, (pt_look){.bold = item->marked});
    box.y += lines;
    box.height -= lines;
    pt_pen_wrap(self->pen, box, item->note, (pt_look){.faint = true});
}

static void draw_piece(const grid *self, pt_box box, const pt_scene_item *item)
{
    pt_pen *pen = self->pen;
    const char *text = *item->glyph ? item->glyph : item->label;
    pt_look look = look_on_ground(self, box, item->colour, item->shape != PT_LABEL);
    const pt_spot *spot = pt_pen_spot(pen, box.x, box.y);
    bool shows_colour = pen->color && (look.ink || (spot && spot->look.ground));
    if (!*text && item->shape != PT_LABEL)
        text = shows_colour ? "●" : pt_paint_of(item->colour)->piece;
    else if (item->shape == PT_FIGURE && shows_colour && item->colour)
        text = pt_solid_figure(text);
    look.bold = item->shape != PT_LABEL;
    if (box.width == 2 && *text)
        pt_pen_fill(pen, box, " ", look);
    pt_pen_centre(pen, box, text, look);
}

static void draw_line(const grid *self, const pt_scene_item *item)
{
    pt_box line = cells_box(self, item->x, item->y, 1, 1);
    pt_look look = look_on_ground(self, line, item->colour, true);
    line.x += (line.width - 1) / 2;
    line.y += (line.height - 1) / 2;
    line.width = item->width * (self->cell_width + self->rule);
    line.height = item->height * (self->cell_height + self->rule);
    if (line.width == 0 || line.height == 0) {
        pt_pen_rule(self->pen, line, false, look);
        return;
    }
    const char *slope = (line.width > 0) == (line.height > 0) ? "╲" : "╱";
    int steps = abs(line.height);
    for (int i = 0; i < steps; i++) {
        int x = line.x + line.width * (2 * i + 1) / (2 * steps);
        pt_pen_write(self->pen, x, line.y + (line.height > 0 ? i : -i), 1, slope, look);
    }
}

static void draw_brackets(const grid *self, pt_box box, pt_look look)
{
    int y = box.y + (box.height - 1) / 2;
    pt_pen_write(self->pen, box.x, y, 1, "[", look);
    pt_pen_write(self->pen, box.x + box.width - 1, y, 1, "]", look);
}

/* Without rules, a frame has no room of its own, so it takes only corners that are blank. */
static void draw_frame(const grid *self, pt_box box, const pt_scene_item *item)
{
    static const char *const corners[] = {"┌", "┐", "└", "┘"};
    pt_look look = look_on_ground(self, box, item->colour, false);
    if (self->rule)
        pt_pen_outline(self->pen, around(box), true, pt_look_of_words(item->colour));
    else if (box.height == 1 && box.width >= 3)
        draw_brackets(self, box, look);
    for (int i = 0; !self->rule && box.height > 1 && i < PT_COUNT(corners); i++) {
        int x = box.x + i % 2 * (box.width - 1);
        int y = box.y + i / 2 * (box.height - 1);
        const pt_spot *spot = pt_pen_spot(self->pen, x, y);
        if (spot && !spot->covered && strchr(" .", spot->bytes[0]))
            pt_pen_write(self->pen, x, y, 1, corners[i], look);
    }
    pt_pen_centre(self->pen, box, item->label, look);
}

static void draw_mark(const grid *self, pt_box box, const pt_scene_item *item)
{
    if (self->rule) {
        pt_pen_outline(self->pen, around(box), true, pt_look_of_words(PT_ORANGE));
    } else if (box.width >= pt_max(pt_columns(item->label), 1) + 2) {
        draw_brackets(self, box, (pt_look){.bold = true});
    } else {
        for (int x = 0; x < box.width; x++) {
            pt_spot *spot = pt_pen_spot(self->pen, box.x + x, box.y);
            if (spot)
                spot->look.underlined = true;
        }
    }
}

static void draw_item(const grid *self, const pt_scene_item *item)
{
    pt_box box = cells_box(self, item->x, item->y, item->width, item->height);
    char face[16];
    if (item->shape == PT_SQUARE) {
        draw_square(self, box, item);
    } else if (item->shape == PT_LINE) {
        draw_line(self, item);
    } else if (item->shape == PT_FRAME) {
        draw_frame(self, box, item);
    } else if (item->shape == PT_BAR) {
        pt_draw_inline(self->pen, box.x, box.y + box.height - 1, box.width, item);
    } else if (item->shape == PT_DIE) {
        snprintf(face, sizeof face, "%d", item->count);
        pt_pen_centre(self->pen, box, face, pt_look_of_patch(PT_WHITE));
    } else {
        draw_piece(self, box, item);
    }
}

/* Writes an item that lines up in a cell, as briefly as it can be known by. */
static int write_small(pt_pen *pen, int x, int y, int room, const pt_scene_item *item)
{
    const char *text = *item->glyph ? item->glyph : item->label;
    pt_look look = pt_look_of_patch(item->shape == PT_TOKEN ? item->colour : PT_WHITE);
    look.underlined = item->marked;
    char backs[24];
    if (item->shape == PT_BACK) {
        snprintf(backs, sizeof backs, item->count == 1 ? "▒" : "▒%d", item->count);
        text = backs;
    }
    if (item->shape != PT_TOKEN)
        look.ink = (uint8_t)pt_paint_of(item->colour)->ink_code;
    text = *text ? text : pt_piece_mark(pen, item->colour);
    if (item->shape == PT_TOKEN || pen->color || room < 4)
        return pt_pen_write(pen, x, y, room, text, look);
    int taken = pt_pen_write(pen, x, y, 1, "[", look);
    taken += pt_pen_write(pen, x + taken, y, room - 2, text, look);
    return taken + pt_pen_write(pen, x + taken, y, 1, "]", look);
}

/* Fills a cell from its last line up. A square's name keeps the first, and "+" stands for the rest.
 */
static void draw_lined_up(const grid *self, const pt_scene_item *const *items, int count)
{
    pt_box box = cells_box(self, items[0]->x, items[0]->y, items[0]->width, items[0]->height);
    pt_pen ruler = {.color = self->pen->color};
    int top = box.y + (self->cell_height > 1);
    int y = self->cell_height > 1 ? box.y + box.height - 1 : box.y + (box.height - 1) / 2;
    int x = 0;
    if (count == 1 && self->cell_height == 1)
        x = (box.width - write_small(&ruler, 0, 0, box.width, items[0])) / 2;
    for (int i = 0; i < count; i++) {
        if (x + write_small(&ruler, 0, 0, box.width, items[i]) > box.width) {
            if (y == top) {
                pt_pen_write(self->pen, box.x + box.width - 1, y, 1, "+", (pt_look){.bold = true});
                return;
            }
            x = 0;
            y--;
        }
        if (x == 0 && self->cell_height > 1)
            pt_pen_fill(self->pen, (pt_box){box.x, y, box.width, 1}, " ", (pt_look){0});
        x += write_small(self->pen, box.x + x, y, box.width - x, items[i]) + (box.width > 4);
    }
}

static void draw_items(const grid *self, const pt_scene *scene)
{
    int count = self->panel->item_count;
    const pt_scene_item **order = pt_drawing_order(scene, self->panel);
    self->pen->failed |= !order;
    for (int i = 0; order && i < count;) {
        int lined_up = pt_lined_up(order + i, count - i);
        if (lined_up)
            draw_lined_up(self, order + i, lined_up);
        else
            draw_item(self, order[i]);
        i += pt_max(lined_up, 1);
    }
    for (int i = 0; order && i < count; i++) {
        const pt_scene_item *item = order[i];
        if (item->marked && item->shape != PT_LINE && !pt_lined_up(order + i, 1))
            draw_mark(self, cells_box(self, item->x, item->y, item->width, item->height), item);
    }
    free((void *)order);
}

static void draw_ground(const grid *self, pt_box all)
{
    const pt_panel *panel = self->panel;
    const pt_look faint = {.faint = true};
    if (panel->colour && self->pen->color)
        pt_pen_fill(self->pen, all, " ", pt_look_of_patch(panel->colour));
    pt_pen_outline(self->pen, around(all), false, faint);
    for (int x = 1; self->rule && x < panel->columns; x++) {
        int left = cells_box(self, x, 0, 1, 1).x - 1;
        pt_pen_rule(self->pen, (pt_box){left, all.y - 1, 0, all.height + 1}, false, faint);
    }
    for (int y = 1; self->rule && y < panel->rows; y++) {
        int top = cells_box(self, 0, y, 1, 1).y - 1;
        pt_pen_rule(self->pen, (pt_box){all.x - 1, top, all.width + 1, 0}, false, faint);
    }
}

/* A column's name that would run into the last one is left out. */
static void draw_names(const grid *self, pt_box all, int left)
{
    const pt_panel *panel = self->panel;
    const pt_look faint = {.faint = true};
    for (int y = 0; panel->row_names && y < panel->rows; y++) {
        int room = self->x - 1 - left;
        int spare = pt_max(room - pt_columns(panel->row_names[y]), 0);
        int line = cells_box(self, 0, y, 1, 1).y + (self->cell_height - 1) / 2;
        pt_pen_write(self->pen, left + spare, line, room, panel->row_names[y], faint);
    }
    for (int x = 0, free_from = 0; panel->column_names && x < panel->columns; x++) {
        const char *name = panel->column_names[x];
        int at = cells_box(self, x, 0, 1, 1).x + pt_max(self->cell_width - pt_columns(name), 0) / 2;
        int room = all.x + all.width + 1 - at;
        if (at >= free_from)
            free_from = at +
                        pt_pen_write(self->pen, at, all.y + all.height + 1, room, name, faint) +
                        (pt_columns(name) > 1);
    }
}

void pt_draw_grid(pt_pen *pen, pt_box box, const pt_scene *scene, const pt_panel *panel)
{
    int margin = 0;
    for (int y = 0; panel->row_names && y < panel->rows; y++)
        margin = pt_clamp(pt_columns(panel->row_names[y]), margin, LONGEST_ROW_NAME);
    int room = box.width - margin - 2;
    int rule = panel->ruled && 2 * panel->columns - 1 <= room;
    int cell_width = pt_clamp((room + rule) / panel->columns - rule, 1, panel->cell_width);
    grid self = {pen, panel, box.x + margin + 1, box.y + 1, cell_width, panel->cell_height, rule};
    pt_box all = cells_box(&self, 0, 0, panel->columns, panel->rows);
    draw_ground(&self, all);
    draw_names(&self, all, box.x);
    if (pen->spots)
        draw_items(&self, scene);
}
