/* Panels in SVG. Each is drawn from its own corner, and moved once all sizes are known. */
#include "sim/render/render.h"
#include "sim/render/svg/parts.h"

enum { PAGE_WIDTH = 880, MARGIN = 14, PADDING = 12, TITLE_HEIGHT = 26, GAP = 6, CHARACTER = 11 };

/* Styles of pieces that no item has. */
enum { PAGE_START = -1, PAGE_END = -2 };

static const pt_font title_font = {.size = PT_SVG_FONT, .bold = true};

static int gap_between(const pt_scene_item *last, const pt_scene_item *item)
{
    return pt_stand_close(last, item) ? GAP : 5 * GAP / 2;
}

/* Draws as many items as go on one line, adds its size to `taken`, and returns how many. */
static int draw_line(pt_text *out, const pt_scene_item *items, int count, pt_setting setting,
                     int room, pt_box *taken)
{
    int fitting = 0;
    int height = 0;
    for (int x = 0; fitting < count && items[fitting].y == items[0].y; fitting++) {
        pt_box size = pt_svg_inline_size(&items[fitting], setting);
        x += size.width + (fitting ? gap_between(&items[fitting - 1], &items[fitting]) : 0);
        if (x > room && fitting > 0)
            break;
        height = pt_max(height, size.height);
    }
    pt_box box = {.y = taken->height ? taken->height + GAP : 0, .height = height};
    for (int i = 0; i < fitting; i++) {
        box.x += i ? box.width + gap_between(&items[i - 1], &items[i]) : 0;
        box.width = pt_min(pt_svg_inline_size(&items[i], setting).width, room);
        pt_svg_inline(out, box, &items[i], setting);
    }
    taken->width = pt_max(taken->width, box.x + box.width);
    taken->height = box.y + height;
    return fitting;
}

static pt_box draw_row(pt_text *out, const pt_scene *scene, const pt_panel *panel, int room,
                       pt_svg_memo *memo)
{
    pt_setting setting = {.playing_cards = pt_has_playing_cards(scene, panel), .memo = memo};
    pt_box taken = {0};
    for (int i = 0; i < panel->item_count;)
        i += draw_line(out, &scene->items[panel->first_item + i], panel->item_count - i, setting,
                       room, &taken);
    return taken;
}

static void add_paragraph(pt_text *out, const char *text, pt_font font, int room, pt_box *taken)
{
    pt_box size = pt_svg_paragraph(out, (pt_box){0, taken->height, room, 1 << 16}, text, font);
    taken->width = pt_max(taken->width, size.width);
    taken->height += size.height;
}

static pt_box draw_prose(pt_text *out, const pt_scene *scene, const pt_panel *panel, int room)
{
    enum { LONGEST_LINE = 680 };
    pt_box taken = {0};
    room = pt_min(room, LONGEST_LINE);
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        if (item->shape != PT_LABEL) {
            draw_line(out, item, 1, (pt_setting){.one_line = true}, room, &taken);
            continue;
        }
        pt_font font = {PT_SVG_FONT, pt_paint_of(item->colour)->ink, .bold = item->marked};
        taken.height += i ? GAP : 0;
        pt_svg_open_item(out, item);
        add_paragraph(out, item->label, font, room, &taken);
        add_paragraph(out, item->note, (pt_font){.size = 12, .colour = PT_SVG_FAINT}, room, &taken);
        pt_svg_close_item(out);
    }
    return taken;
}

static pt_box draw_table(pt_text *out, const pt_scene *scene, const pt_panel *panel, int room,
                         pt_svg_memo *memo)
{
    enum { ROW_HEIGHT = 28, COLUMN_GAP = 16, NARROWEST = 24 };
    const pt_setting setting = {.one_line = true, .memo = memo};
    int widths[PT_MAX_GRID] = {0};
    int lefts[PT_MAX_GRID + 1] = {0};
    bool has_words[PT_MAX_GRID] = {false};
    int top = panel->rows;
    for (int i = 0; i < panel->item_count; i++) {
        const pt_scene_item *item = &scene->items[panel->first_item + i];
        widths[item->x] = pt_max(widths[item->x], pt_svg_inline_size(item, setting).width);
        has_words[item->x] |= item->y > 0 && !pt_is_numeric(item);
        top = pt_min(top, item->y);
    }
    pt_fit_columns(widths, panel->columns, COLUMN_GAP, NARROWEST, room);
    for (int x = 0; x < panel->columns; x++)
        lefts[x + 1] = lefts[x] + widths[x] + COLUMN_GAP;
    int width = pt_max(lefts[panel->columns] - COLUMN_GAP, 0);
    for (int y = 1; y < panel->rows - top; y++)
        pt_svg_box(out, (pt_box){0, y * ROW_HEIGHT, width, 1}, (pt_brush){.fill = PT_SVG_RULE});
    for (int i = 0; i < panel->item_count; i++) {
        pt_scene_item item = scene->items[panel->first_item + i];
        pt_box cell = {lefts[item.x], (item.y - top) * ROW_HEIGHT, widths[item.x], ROW_HEIGHT};
        int spare = pt_max(cell.width - pt_svg_inline_size(&item, setting).width, 0);
        cell.x += has_words[item.x] ? 0 : spare;
        cell.width -= has_words[item.x] ? 0 : spare;
        item.colour = item.y == 0 && !item.colour ? PT_GREY : item.colour;
        pt_svg_inline(out, cell, &item, setting);
    }
    return (pt_box){.width = width, .height = (panel->rows - top) * ROW_HEIGHT};
}

static int padding_of(const pt_panel *panel)
{
    return panel->layout == PT_GRID ? 0 : PADDING;
}

static bool wraps(const pt_panel *panel)
{
    return panel->width > 0 && (panel->layout == PT_ROW || panel->layout == PT_PROSE);
}

static int room_in(const pt_panel *panel)
{
    int margins = 2 * padding_of(panel);
    int most = PAGE_WIDTH - margins;
    return wraps(panel) ? pt_clamp(panel->width * CHARACTER - margins, 60, most) : most;
}

pt_box pt_render_svg_contents(const pt_scene *scene, int panel, pt_svg_memo *memo, pt_text *out)
{
    const pt_panel *drawn = &scene->panels[panel];
    if (drawn->layout == PT_GRID)
        return pt_svg_grid(out, scene, drawn, memo);
    if (drawn->layout == PT_TABLE)
        return draw_table(out, scene, drawn, room_in(drawn), memo);
    if (drawn->layout == PT_PROSE)
        return draw_prose(out, scene, drawn, room_in(drawn));
    return draw_row(out, scene, drawn, room_in(drawn), memo);
}

/* 0 if it has nothing to show. */
pt_box pt_render_svg_panel_size(const pt_panel *panel, pt_box contents)
{
    int height = contents.height + (*panel->title ? TITLE_HEIGHT - (contents.height ? 0 : GAP) : 0);
    if (height == 0)
        return (pt_box){0};
    int least = room_in(panel);
    if (!wraps(panel))
        least = pt_min(pt_svg_width(panel->title, title_font), least);
    int margins = 2 * padding_of(panel);
    return (pt_box){.width = pt_max(contents.width, least) + margins, .height = height + margins};
}

static void draw_panel(pt_text *out, const pt_panel *panel, pt_box box, const char *contents)
{
    const pt_paint *paint = pt_paint_of(panel->layout == PT_GRID ? PT_NO_COLOUR : panel->colour);
    int padding = padding_of(panel);
    pt_text_add(out, "<g class=\"panel\" role=\"group\" data-panel=\"");
    pt_svg_escape(out, panel->id);
    pt_text_add(out, "\" aria-label=\"");
    pt_svg_escape(out, *panel->title ? panel->title : panel->id);
    pt_text_printf(out, "\"%s transform=\"translate(%d %d)\">",
                   panel->marked ? " aria-current=\"true\"" : "", MARGIN + box.x, MARGIN + box.y);
    if (padding)
        pt_svg_box(out, (pt_box){0, 0, box.width, box.height},
                   (pt_brush){"#fffefb", panel->marked ? PT_SVG_MARK : PT_SVG_RULE,
                              panel->marked ? 2 : 1, 8});
    if (padding && panel->colour)
        pt_svg_box(out, (pt_box){3, 8, 4, box.height - 16},
                   (pt_brush){.fill = paint->fill, .radius = 2});
    pt_font font = title_font;
    font.colour = paint->ink;
    pt_svg_words(out, (pt_box){padding, padding, box.width - 2 * padding, TITLE_HEIGHT - GAP},
                 panel->title, font);
    pt_text_printf(out, "<g transform=\"translate(%d %d)\">\n%s</g></g>\n", padding,
                   padding + (*panel->title ? TITLE_HEIGHT : 0), contents);
}

static void draw_page(pt_text *out, pt_box all, const char *title)
{
    pt_text_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"scene\" viewBox=\"0 0 %d %d\" "
        "width=\"%d\" height=\"%d\" font-family=\"system-ui, sans-serif\" "
        "fill=\"" PT_SVG_INK "\" role=\"group\" aria-label=\"",
        all.width, all.height, all.width, all.height);
    pt_svg_escape(out, title);
    pt_text_add(out, "\">\n");
    pt_svg_box(out, all, (pt_brush){.fill = "#f6f3ea", .radius = 10});
}

/* Without `contents`, it leaves holes. Returns the whole size. */
static pt_box draw_all(pt_text *out, const pt_scene *scene, const char *title, pt_box *boxes,
                       pt_text *contents, pt_svg_memo *memo)
{
    pt_box all = pt_place_panels(scene, boxes, PAGE_WIDTH, (pt_box){.x = 12, .y = 12});
    all.width += 2 * MARGIN;
    all.height += 2 * MARGIN;
    if (pt_svg_begin_piece(memo, (pt_svg_piece){.box = all, .style = PAGE_START})) {
        draw_page(out, all, title);
        pt_svg_end_piece(memo);
    }
    for (int i = 0; i < scene->panel_count; i++) {
        pt_svg_piece piece = {.framed = &scene->panels[i], .box = boxes[i]};
        if (boxes[i].height > 0 && pt_svg_begin_piece(memo, piece)) {
            draw_panel(out, &scene->panels[i], boxes[i],
                       contents ? pt_text_string(&contents[i]) : PT_SVG_HOLE "\n");
            pt_svg_end_piece(memo);
        }
    }
    if (pt_svg_begin_piece(memo, (pt_svg_piece){.style = PAGE_END})) {
        pt_text_add(out, "</svg>\n");
        pt_svg_end_piece(memo);
    }
    return all;
}

void pt_render_svg(const pt_scene *scene, const char *title, pt_text *out)
{
    pt_text contents[PT_MAX_PANELS] = {0};
    pt_box boxes[PT_MAX_PANELS];
    for (int i = 0; i < scene->panel_count; i++)
        boxes[i] = pt_render_svg_panel_size(&scene->panels[i],
                                            pt_render_svg_contents(scene, i, NULL, &contents[i]));
    draw_all(out, scene, title, boxes, contents, NULL);
    for (int i = 0; i < scene->panel_count; i++) {
        out->failed |= contents[i].failed;
        pt_text_free(&contents[i]);
    }
}

pt_box pt_render_svg_frame(const pt_scene *scene, const pt_box *sizes, const char *title,
                           pt_svg_memo *memo, pt_text *out)
{
    pt_box boxes[PT_MAX_PANELS];
    memcpy(boxes, sizes, (size_t)scene->panel_count * sizeof *boxes);
    return draw_all(out, scene, title, boxes, NULL, memo);
}
