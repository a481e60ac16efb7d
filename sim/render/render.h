/* Draws a finished scene, as text for a terminal or as SVG. Both take any bytes in its strings and
 * show them as text, and equal scenes give equal bytes. Out of memory, they set `out->failed`. */
#ifndef PT_SIM_RENDER_RENDER_H
#define PT_SIM_RENDER_RENDER_H

#include "sim/render/layout.h"

typedef struct {
    int width;  /* in columns; 0 for 80 */
    bool color; /* with the 256 colours of xterm, on a dark or a light background */
} pt_text_style;

/* Appends lines that each end in "\n" with all colour reset, and never moves the cursor: for a raw
 * terminal, put "\x1b[K\r" before each "\n". No line is wider than the style's width, unless a grid
 * has more columns than that. */
void pt_render_text(const pt_scene *scene, pt_text_style style, pt_text *out);

/* Appends what pt_info gave, wrapped and safe on a terminal. */
void pt_render_info(const char *info, pt_text_style style, pt_text *out);

/* Appends one <svg> element, which stands alone as a file or goes straight into a page. It has its
 * own background, a viewBox, and no style, script, link or id, so a page may hold several under a
 * strict policy; give it `max-width: 100%; height: auto`. `title` is its name for screen readers.
 *
 * A panel is <g class="panel" data-panel="ID">. An item is <g class="item" data-id="ID">, with
 * data-about if it names a topic, and a <title> if there is anything to say of it. All of an
 * item's box takes clicks. */
void pt_render_svg(const pt_scene *scene, const char *title, pt_text *out);

#define PT_SVG_HOLE "<g/>"

/* A piece of a drawing. Its marks follow from this and from its panel, whose id, title and mark
 * matter only to a piece of the frame. */
typedef struct {
    const pt_panel *framed; /* NULL unless it is a piece of the frame */
    const pt_scene_item *const *items;
    int count;
    pt_box box;
    int style;
} pt_svg_piece;

/* Spares the drawing of pieces that its owner has seen. */
typedef struct pt_svg_memo {
    /* Asked before each piece, which is left out if it says yes; else `end` follows the piece. */
    bool (*has)(struct pt_svg_memo *memo, pt_svg_piece piece);
    void (*end)(struct pt_svg_memo *memo);
} pt_svg_memo;

/* The same in parts, for one who draws many scenes that are much alike. A panel's contents do not
 * hang on its title, and their size gives the panel's. The frame takes every panel's size, has a
 * line of PT_SVG_HOLE for each that has a height, and returns its own. `memo` may be NULL. */
pt_box pt_render_svg_contents(const pt_scene *scene, int panel, pt_svg_memo *memo, pt_text *out);
pt_box pt_render_svg_panel_size(const pt_panel *panel, pt_box contents);
pt_box pt_render_svg_frame(const pt_scene *scene, const pt_box *sizes, const char *title,
                           pt_svg_memo *memo, pt_text *out);

/* Appends a page that shows a scene in SVG and in text, with and without colour, for its author. */
void pt_render_proof(const pt_scene *scene, const char *title, pt_text *out);

#endif
