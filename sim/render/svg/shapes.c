/* Each shape, drawn to fill a box. */
#include "sim/render/svg/parts.h"

#include <stdio.h>

static void add_description(pt_text *out, const pt_scene_item *item)
{
    pt_svg_escape(out, item->label);
    if (!*item->label && item->colour)
        pt_text_printf(out, "%s ", pt_colour_names[item->colour]);
    if (!*item->label && item->shape != PT_BACK)
        pt_text_add(out, pt_shape_names[item->shape]);
    if (item->shape == PT_BACK)
        pt_text_printf(out, "%s%d face down", *item->label ? ": " : "", item->count);
    else if (item->shape == PT_DIE)
        pt_text_printf(out, ": %d", item->count);
    else if (item->shape == PT_BAR)
        pt_text_printf(out, ": %d of %d", item->count, item->limit);
    pt_text_add(out, *item->note ? ", " : "");
    pt_svg_escape(out, item->note);
}

void pt_svg_open_item(pt_text *out, const pt_scene_item *item)
{
    pt_text_add(out, "<g class=\"item\" data-id=\"");
    pt_svg_escape(out, item->id);
    if (*item->about) {
        pt_text_add(out, "\" data-about=\"");
        pt_svg_escape(out, item->about);
    }
    bool is_ground = item->shape == PT_SQUARE || item->shape == PT_LINE || item->shape == PT_FRAME;
    if (is_ground && !*item->label && !*item->note) {
        pt_text_add(out, "\">");
        return;
    }
    pt_text_add(out, "\" role=\"img\"><title>");
    add_description(out, item);
    pt_text_add(out, "</title>");
}

void pt_svg_close_item(pt_text *out)
{
    pt_text_add(out, "</g>\n");
}

static pt_box inset(pt_box box, int by)
{
    return (pt_box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static int side_of(pt_box box)
{
    return pt_min(box.width, box.height);
}

static pt_font font_on(pt_colour colour, int size)
{
    return (pt_font){size, pt_paint_of(colour)->dark ? "#fff" : NULL, .bold = true,
                     .centred = true};
}

static void draw_square(pt_text *out, pt_box box, const pt_scene_item *item)
{
    bool is_clear = !item->colour && !*item->label;
    pt_svg_box(out, box,
               (pt_brush){.fill = is_clear ? "transparent" : pt_paint_of(item->colour)->fill});
    pt_svg_words(out, inset(box, 2), item->label,
                 font_on(item->colour, pt_clamp(side_of(box) * 42 / 100, 9, 22)));
}

static void draw_disc(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const pt_paint *paint = pt_paint_of(item->colour);
    int radius = side_of(box) * 42 / 100;
    int x = box.x + box.width / 2;
    int y = box.y + box.height / 2;
    pt_svg_circle(out, x, y, radius, (pt_brush){paint->fill, paint->ink, radius > 12 ? 2 : 1, 0});
    pt_box face = {x - radius + 1, box.y, 2 * radius - 2, box.height};
    pt_svg_words(out, face, pt_solid_figure(item->label), font_on(item->colour, radius * 6 / 5));
}

static void draw_figure(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const pt_paint *paint = pt_paint_of(item->colour);
    const char *label = item->colour ? pt_solid_figure(item->label) : item->label;
    pt_font font = {side_of(box) * 86 / 100, item->colour ? paint->fill : NULL, .centred = true};
    pt_text_printf(out,
                   "<g stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" "
                   "paint-order=\"stroke\" font-variant-emoji=\"text\">",
                   paint->ink,
                   !item->colour                   ? 0
                   : paint->dark || font.size < 24 ? 1
                                                   : 3);
    pt_svg_words(out, box, *label ? label : item->glyph, font);
    pt_text_add(out, "</g>");
}

static void draw_token(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const pt_paint *paint = pt_paint_of(item->colour);
    pt_svg_box(out, box, (pt_brush){paint->fill, paint->ink, 1, box.height / 2});
    pt_svg_words(out, inset(box, 1), item->label,
                 font_on(item->colour, pt_clamp(box.height * 6 / 10, 8, 13)));
}

static void draw_card(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const pt_paint *paint = pt_paint_of(item->colour);
    pt_font font = {PT_SVG_SMALL_FONT, paint->ink, .bold = true, .centred = true};
    bool is_upright = box.height > box.width;
    const char *edge = item->colour && !is_upright ? paint->ink : "#8f8a7e";
    pt_svg_box(out, box, (pt_brush){"#fff", edge, 1, box.height > 24 ? 5 : 3});
    pt_box face = inset(box, 3);
    if (is_upright) {
        font.size = box.width * 42 / 100;
    } else if (box.height >= 36 && *item->note) {
        face.height /= 2;
        font.size++;
        pt_svg_words(out, (pt_box){face.x, face.y + face.height, face.width, face.height},
                     item->note, (pt_font){10, PT_SVG_FAINT, .centred = true});
    } else {
        font.size += box.height >= 24;
    }
    pt_svg_words(out, face, item->label, font);
}

static void draw_back(pt_text *out, pt_box box, const pt_scene_item *item)
{
    pt_colour colour = item->colour ? item->colour : PT_BLUE;
    const pt_paint *paint = pt_paint_of(colour);
    char count[16];
    snprintf(count, sizeof count, "%d", item->count);
    if (item->count == 0) {
        pt_text_add(out, "<g stroke-dasharray=\"4 3\">");
        pt_svg_box(out, box, (pt_brush){.stroke = "#8f8a7e", .radius = 4});
        pt_text_add(out, "</g>");
        return;
    }
    pt_svg_box(out, box, (pt_brush){paint->fill, paint->ink, 1, 4});
    pt_svg_box(out, inset(box, 3), (pt_brush){.stroke = "#ffffff99", .radius = 2});
    if (item->count > 1)
        pt_svg_words(out, inset(box, 3), count, font_on(colour, pt_min(side_of(box) / 2, 18)));
}

static void draw_die(pt_text *out, pt_box box, const pt_scene_item *item)
{
    /* A bit for each of nine places, row by row. */
    static const int pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    pt_colour colour = item->colour ? item->colour : PT_WHITE;
    const pt_paint *paint = pt_paint_of(colour);
    int side = side_of(box) - 4;
    pt_box face = {box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side};
    pt_svg_box(out, face, (pt_brush){paint->fill, paint->ink, 1, side / 6});
    if (item->count < 1 || item->count >= PT_COUNT(pips)) {
        char number[16];
        snprintf(number, sizeof number, "%d", item->count);
        pt_svg_words(out, face, number, font_on(colour, side / 2));
        return;
    }
    for (int i = 0; i < 9; i++) {
        if (pips[item->count] >> i & 1)
            pt_svg_circle(out, face.x + side / 2 + (i % 3 - 1) * (side / 4),
                          face.y + side / 2 + (i / 3 - 1) * (side / 4), (side + 3) / 11,
                          (pt_brush){.fill = paint->dark ? "#fff" : PT_SVG_INK});
    }
}

static void draw_bar(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const pt_paint *paint = pt_paint_of(item->colour ? item->colour : PT_GREEN);
    pt_box bar = {box.x, box.y + (box.height - 10) / 2, box.width, 10};
    pt_svg_box(out, bar, (pt_brush){.fill = PT_SVG_RULE, .radius = 5});
    bar.width = pt_bar_filled(item, box.width);
    pt_svg_box(out, bar, (pt_brush){.fill = paint->fill, .radius = 5});
}

static void draw_label(pt_text *out, pt_box box, const pt_scene_item *item)
{
    pt_font font = {pt_clamp(box.height * 7 / 10, 9, PT_SVG_FONT), .centred = true};
    font.colour = item->colour == PT_WHITE ? "#fff" : pt_paint_of(item->colour)->ink;
    pt_svg_words(out, box, item->label, font);
}

static void draw_frame(pt_text *out, pt_box box, const pt_scene_item *item)
{
    const char *stroke = item->colour ? pt_paint_of(item->colour)->ink : "#00000040";
    pt_svg_box(out, box, (pt_brush){.stroke = stroke, .stroke_width = item->colour ? 3 : 1});
    draw_label(out, box, item);
}

/* The box is the line's start and span. */
static void draw_line(pt_text *out, pt_box box, const pt_scene_item *item)
{
    pt_text_printf(out,
                   "<path d=\"M%d %dl%d %d\" stroke=\"%s\" stroke-width=\"4\" "
                   "stroke-linecap=\"round\"/>",
                   box.x, box.y, box.width, box.height,
                   item->colour ? pt_paint_of(item->colour)->fill : PT_SVG_INK);
}

void pt_svg_shape(pt_text *out, pt_box box, const pt_scene_item *item)
{
    static void (*const draw[PT_SHAPE_COUNT])(pt_text *, pt_box, const pt_scene_item *) = {
        [PT_LABEL] = draw_label,   [PT_SQUARE] = draw_square, [PT_DISC] = draw_disc,
        [PT_FIGURE] = draw_figure, [PT_TOKEN] = draw_token,   [PT_CARD] = draw_card,
        [PT_BACK] = draw_back,     [PT_DIE] = draw_die,       [PT_BAR] = draw_bar,
        [PT_LINE] = draw_line,     [PT_FRAME] = draw_frame,
    };
    draw[item->shape](out, box, item);
}
