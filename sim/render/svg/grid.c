/* A grid in SVG. */
#include "sim/render/svg/parts.h"

#include <stdlib.h>

enum { PADDING = 4 };

static const pt_font name_font = {12, PT_SVG_FAINT, .centred = true};

typedef struct {
    pt_text *out;
    const pt_panel *panel;
    pt_box cell; /* the first */
} grid;

static pt_box cell_size(const pt_panel *panel)
{
    if (panel->cell_height > 1)
        return (pt_box){.width = panel->cell_width * 12, .height = panel->cell_height * 28};
    int side = panel->cell_width <= 2 ? 6 + 6 * panel->cell_width : 16 * panel->cell_width;
    int width = pt_min(side, pt_max(12, 860 / panel->columns));
    return (pt_box){.width = width, .height = pt_min(width, 80)};
}

static pt_box box_of(const grid *self, const pt_scene_item *item)
{
    pt_box cell = self->cell;
    pt_box box = {cell.x + item->x * cell.width, cell.y + item->y * cell.height,
                  item->width * cell.width, item->height * cell.height};
    if (item->shape == PT_LINE) {
        box.x += cell.width / 2;
        box.y += cell.height / 2;
    }
    return box;
}

/* A square with room for words has them at its top, to leave the rest for pieces. */
static void draw_space(const grid *self, pt_box box, const pt_scene_item *item)
{
    pt_scene_item ground = *item;
    ground.label = "";
    pt_svg_shape(self->out, box, &ground);
    const char *colour = pt_paint_of(item->colour)->dark ? "#fff" : NULL;
    pt_box words = {box.x + 6, box.y + PADDING, box.width - 10, box.height - PADDING};
    int taken =
        pt_svg_paragraph(self->out, words, item->label, (pt_font){12, colour, .bold = true}).height;
    words.y += taken;
    words.height -= taken;
    pt_svg_paragraph(self->out, words, item->note,
                     (pt_font){.size = 10, .colour = colour ? colour : "#4d4a44"});
}

static void draw_mark(const grid *self, pt_box box, int radius)
{
    pt_svg_box(self->out, (pt_box){box.x + 1, box.y + 1, box.width - 2, box.height - 2},
               (pt_brush){NULL, PT_SVG_MARK, box.height > 20 ? 3 : 2, radius});
}

static void draw_item(const grid *self, const pt_scene_item *item)
{
    pt_box box = box_of(self, item);
    pt_svg_open_item(self->out, item);
    if (item->shape != PT_SQUARE && item->shape != PT_LINE &&
        (item->shape != PT_FRAME || *item->label))
        pt_svg_box(self->out, box, (pt_brush){.fill = "transparent"});
    if (item->shape == PT_SQUARE && pt_is_space(self->panel, item))
        draw_space(self, box, item);
    else
        pt_svg_shape(self->out, box, item);
    if (item->shape == PT_SQUARE && self->panel->ruled)
        pt_svg_box(self->out, box, (pt_brush){.stroke = "#00000030"});
    pt_svg_close_item(self->out);
}

static int small_width(const pt_scene_item *item, int height, int room)
{
    int size = item->shape == PT_TOKEN ? pt_clamp(height * 6 / 10, 8, 13) : PT_SVG_SMALL_FONT;
    int words = pt_svg_width(item->label, (pt_font){.size = size, .bold = true});
    return pt_min(pt_max(words + 8, height), room);
}

static void draw_small(const grid *self, pt_box box, const pt_scene_item *item)
{
    pt_svg_open_item(self->out, item);
    pt_svg_shape(self->out, box, item);
    if (item->marked)
        draw_mark(self, (pt_box){box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                  item->shape == PT_TOKEN ? box.height : 4);
    pt_svg_close_item(self->out);
}

/* Fills `box` from its foot, with lines `step` apart, unless that is 0. Returns how many lines. */
static int line_up(const grid *self, pt_box box, const pt_scene_item *const *items, int count,
                   int height, int step)
{
    int lines = 1;
    for (int i = 0, x = 0; i < count; i++) {
        int width = small_width(items[i], height, box.width);
        if (x + width > box.width) {
            x = 0;
            lines++;
        }
        int y = box.y + box.height - height - (lines - 1) * step;
        if (step)
            draw_small(self, (pt_box){box.x + x, y, width, height}, items[i]);
        x += width + 2;
    }
    return lines;
}

/* A crowd gets smaller, and then overlaps. */
static void draw_lined_up(const grid *self, const pt_scene_item *const *items, int count)
{
    enum { NAME_HEIGHT = 16, LEAST = 12 };
    pt_box box = box_of(self, items[0]);
    bool is_space = self->panel->cell_height > 1;
    int height = pt_min(pt_min(box.height, box.width) - 2, is_space ? 20 : 24);
    if (count == 1 && !is_space) {
        height = items[0]->shape == PT_TOKEN ? height : box.height - 4;
        int width = items[0]->shape == PT_TOKEN ? small_width(items[0], height, box.width - 2)
                                                : box.width - 4;
        pt_box middle = {box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                         height};
        draw_small(self, middle, items[0]);
        return;
    }
    int edge = is_space ? PADDING : 1;
    int top = edge + (is_space ? NAME_HEIGHT : 0);
    box = (pt_box){box.x + edge, box.y + top, box.width - 2 * edge, box.height - top - edge};
    while (height > LEAST &&
           line_up(self, box, items, count, height, 0) * (height + 1) > box.height)
        height--;
    int lines = line_up(self, box, items, count, height, 0);
    int step = lines > 1 ? pt_clamp((box.height - height) / (lines - 1), 1, height + 2) : 1;
    line_up(self, box, items, count, height, step);
}

/* Over all else, and so out of the way of clicks. */
static void draw_marks(const grid *self, const pt_scene_item *const *items, int count)
{
    pt_text_add(self->out, "<g pointer-events=\"none\">");
    for (int i = 0; i < count; i++) {
        const pt_scene_item *item = items[i];
        pt_box box = box_of(self, item);
        if (item->marked && item->shape != PT_LINE && !pt_lined_up(items + i, 1))
            draw_mark(self, box, item->shape == PT_DISC ? pt_min(box.width, box.height) / 2 : 2);
    }
    pt_text_add(self->out, "</g>\n");
}

static void draw_ground(const grid *self, pt_box all)
{
    const pt_panel *panel = self->panel;
    pt_svg_box(
        self->out, (pt_box){all.x - 1, all.y - 1, all.width + 2, all.height + 2},
        (pt_brush){panel->colour ? pt_paint_of(panel->colour)->fill : "#fff", "#8f8a7e", 2, 2});
    if (!panel->ruled)
        return;
    pt_text_add(self->out, "<path stroke=\"#00000030\" d=\"M0 0");
    for (int x = 1; x < panel->columns; x++)
        pt_text_printf(self->out, "M%d %dv%d", all.x + x * self->cell.width, all.y, all.height);
    for (int y = 1; y < panel->rows; y++)
        pt_text_printf(self->out, "M%d %dh%d", all.x, all.y + y * self->cell.height, all.width);
    pt_text_add(self->out, "\"/>");
}

static void draw_names(const grid *self, pt_box all)
{
    const pt_panel *panel = self->panel;
    pt_box cell = self->cell;
    pt_text_add(self->out, "<g aria-hidden=\"true\">");
    for (int y = 0; panel->row_names && y < panel->rows; y++)
        pt_svg_words(self->out, (pt_box){0, all.y + y * cell.height, all.x - 6, cell.height},
                     panel->row_names[y], name_font);
    for (int x = 0; panel->column_names && x < panel->columns; x++)
        pt_svg_words(self->out, (pt_box){all.x + x * cell.width, all.height + 4, cell.width, 18},
                     panel->column_names[x], name_font);
    pt_text_add(self->out, "</g>\n");
}

pt_box pt_svg_grid(pt_text *out, const pt_scene *scene, const pt_panel *panel, pt_svg_memo *memo)
{
    grid self = {out, panel, cell_size(panel)};
    for (int y = 0; panel->row_names && y < panel->rows; y++)
        self.cell.x = pt_clamp(pt_svg_width(panel->row_names[y], name_font) + 10, self.cell.x, 120);
    pt_box all = {self.cell.x, 0, panel->columns * self.cell.width, panel->rows * self.cell.height};
    if (pt_svg_begin_piece(memo, (pt_svg_piece){.box = all})) {
        draw_ground(&self, all);
        draw_names(&self, all);
        pt_svg_end_piece(memo);
    }
    const pt_scene_item **order = pt_drawing_order(scene, panel);
    out->failed |= !order;
    for (int i = 0; order && i < panel->item_count;) {
        int lined_up = pt_lined_up(order + i, panel->item_count - i);
        pt_svg_piece piece = {.items = order + i, .count = pt_max(lined_up, 1)};
        i += piece.count;
        if (!pt_svg_begin_piece(memo, piece))
            continue;
        if (lined_up)
            draw_lined_up(&self, piece.items, lined_up);
        else
            draw_item(&self, piece.items[0]);
        pt_svg_end_piece(memo);
    }
    draw_marks(&self, order, order ? panel->item_count : 0);
    free((void *)order);
    return (pt_box){.width = all.x + all.width,
                    .height = all.height + (panel->column_names ? 22 : 0)};
}
