/* An item in a row or a table: its name, its shape, then its figures and note, side by side. */
#include "sim/render/svg/parts.h"

#include <stdio.h>

enum { GAP = 6, LINE = 22, MOST_BACKS = 6, WIDEST_CARD = 150 };

static const pt_font plain = {.size = PT_SVG_FONT};
static const pt_font small = {.size = PT_SVG_SMALL_FONT, .colour = PT_SVG_FAINT};

static pt_font label_font(const pt_scene_item *item)
{
    return (pt_font){PT_SVG_FONT, item->colour ? pt_paint_of(item->colour)->ink : NULL,
                     .bold = item->marked || *item->note};
}

static int fanned_backs(const pt_scene_item *item)
{
    return item->shape == PT_BACK && item->count <= MOST_BACKS ? pt_max(item->count, 1) : 1;
}

static pt_box card_size(const pt_scene_item *item, pt_setting setting)
{
    if (setting.playing_cards || (item->shape == PT_BACK && !*item->label && !setting.one_line))
        return (pt_box){.width = 50, .height = 70};
    if (item->shape == PT_BACK)
        return setting.one_line
                   ? (pt_box){.width = 24, .height = LINE}
                   : (pt_box){.width = item->count > MOST_BACKS ? 34 : 26, .height = 38};
    bool has_note = *item->note && !setting.one_line;
    int width = pt_svg_width(item->label, (pt_font){.size = 12, .bold = true});
    if (has_note)
        width = pt_max(width, pt_svg_width(item->note, (pt_font){.size = 10}));
    return (pt_box){.width = pt_clamp(width + 14, 44, WIDEST_CARD), .height = has_note ? 38 : 26};
}

static int piece_width(const pt_scene_item *item)
{
    return pt_svg_width(item->label, (pt_font){.size = 13, .bold = true}) + 12;
}

static pt_box shape_size(const pt_scene_item *item, pt_setting setting)
{
    int side = setting.one_line ? LINE : 36;
    switch (item->shape) {
    case PT_CARD:
    case PT_BACK:
        return card_size(item, setting);
    case PT_LABEL:
        return (pt_box){.width = pt_svg_width(item->label, label_font(item)), .height = LINE};
    case PT_BAR:
        return (pt_box){.width = setting.one_line ? 110 : 160, .height = LINE};
    case PT_TOKEN:
        return (pt_box){.width = pt_max(piece_width(item), LINE), .height = LINE};
    case PT_DIE:
        return (pt_box){.width = side + 8, .height = side + 8};
    default:
        return (pt_box){.width = pt_max(piece_width(item), side), .height = side};
    }
}

static int fan_step(pt_box card)
{
    return card.width * 2 / 5;
}

static void draw_shape(pt_text *out, pt_box box, const pt_scene_item *item)
{
    if (item->shape == PT_LABEL) {
        pt_svg_words(out, box, item->label, label_font(item));
        return;
    }
    pt_scene_item one = *item;
    one.count = fanned_backs(item) > 1 ? 1 : item->count;
    for (int i = 0; i < fanned_backs(item); i++, box.x += fan_step(box))
        pt_svg_shape(out, box, &one);
    box.x -= fan_step(box);
    if (item->marked)
        pt_svg_box(out, (pt_box){box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                   (pt_brush){NULL, PT_SVG_MARK, 3, 6});
}

/* Writes at `*x` within `box`, unless `out` is NULL, and moves on. */
static void put_words(pt_text *out, pt_box box, int *x, const char *text, pt_font font)
{
    if (!*text)
        return;
    int width = pt_svg_width(text, font);
    if (out && *x < box.width)
        pt_svg_words(out, (pt_box){box.x + *x, box.y, box.width - *x, box.height}, text, font);
    *x += width + GAP;
}

/* Measures, and draws too unless `out` is NULL. */
static pt_box lay_out(pt_text *out, pt_box box, const pt_scene_item *item, pt_setting setting)
{
    pt_box shape = shape_size(item, setting);
    int x = 0;
    if (item->shape == PT_BACK || item->shape == PT_BAR || item->shape == PT_DIE)
        put_words(out, box, &x, item->label, plain);
    shape.x = box.x + x;
    shape.y = box.y + (box.height - shape.height) / 2;
    if (out) {
        shape.width = pt_clamp(box.width - x, 1, shape.width);
        draw_shape(out, shape, item);
    }
    x += shape.width + (fanned_backs(item) - 1) * fan_step(shape) + GAP;
    char figures[32] = "";
    if (item->shape == PT_BAR)
        snprintf(figures, sizeof figures, "%d/%d", item->count, item->limit);
    put_words(out, box, &x, figures, plain);
    put_words(out, box, &x, item->shape == PT_CARD ? "" : item->note, small);
    return (pt_box){.width = x - GAP, .height = shape.height};
}

pt_box pt_svg_inline_size(const pt_scene_item *item, pt_setting setting)
{
    return lay_out(NULL, (pt_box){0}, item, setting);
}

void pt_svg_inline(pt_text *out, pt_box box, const pt_scene_item *item, pt_setting setting)
{
    pt_svg_piece piece = {NULL, &item, 1, box, 2 * setting.playing_cards + setting.one_line};
    if (!pt_svg_begin_piece(setting.memo, piece))
        return;
    pt_svg_open_item(out, item);
    pt_svg_box(out, box, (pt_brush){.fill = "transparent"});
    lay_out(out, box, item, setting);
    pt_svg_close_item(out);
    pt_svg_end_piece(setting.memo);
}
