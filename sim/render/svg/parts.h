/* The parts of the SVG renderer. */
#ifndef PT_SIM_RENDER_SVG_PARTS_H
#define PT_SIM_RENDER_SVG_PARTS_H

#include "sim/render/render.h"
#include "sim/render/svg/marks.h"

enum { PT_SVG_FONT = 14, PT_SVG_SMALL_FONT = 11 };

/* Whether to draw a piece, and then to end it. */
static inline bool pt_svg_begin_piece(pt_svg_memo *memo, pt_svg_piece piece)
{
    return !memo || !memo->has(memo, piece);
}

static inline void pt_svg_end_piece(pt_svg_memo *memo)
{
    if (memo)
        memo->end(memo);
}

/* Around an item's marks. */
void pt_svg_open_item(pt_text *out, const pt_scene_item *item);
void pt_svg_close_item(pt_text *out);

/* Draws the bare shape to fill `box`, with the words that go on it. */
void pt_svg_shape(pt_text *out, pt_box box, const pt_scene_item *item);

/* An item as rows and tables have it: at its own size, with its name and note outside it. */
typedef struct {
    bool playing_cards; /* cards stand upright */
    bool one_line;      /* a note goes beside its label, and not under it */
    pt_svg_memo *memo;
} pt_setting;

pt_box pt_svg_inline_size(const pt_scene_item *item, pt_setting setting);
void pt_svg_inline(pt_text *out, pt_box box, const pt_scene_item *item, pt_setting setting);

/* Draws from (0, 0), and returns the size taken. */
pt_box pt_svg_grid(pt_text *out, const pt_scene *scene, const pt_panel *panel, pt_svg_memo *memo);

#endif
