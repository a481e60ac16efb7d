/* The parts of the text renderer. */
#ifndef PT_SIM_RENDER_TEXT_PARTS_H
#define PT_SIM_RENDER_TEXT_PARTS_H

#include "sim/render/palette.h"
#include "sim/render/text/canvas.h"

/* For words in a colour on the terminal's own background, which may be dark or light. */
pt_look pt_look_of_words(pt_colour colour);

/* For words on a patch of a colour. */
pt_look pt_look_of_patch(pt_colour colour);

/* What stands for a piece that has no glyph or label. */
const char *pt_piece_mark(const pt_pen *pen, pt_colour colour);

/* Draws an item on one line, in at most `room` columns, and returns how many it took. */
int pt_draw_inline(pt_pen *pen, int x, int y, int room, const pt_scene_item *item);
int pt_inline_columns(const pt_pen *pen, const pt_scene_item *item);

/* `box` has the corner to begin at, and the width to keep within. */
void pt_draw_grid(pt_pen *pen, pt_box box, const pt_scene *scene, const pt_panel *panel);

#endif
