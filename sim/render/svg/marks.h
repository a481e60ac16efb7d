/* The plain marks that the SVG renderer makes: boxes, circles and words, in whole pixels. */
#ifndef PT_SIM_RENDER_SVG_MARKS_H
#define PT_SIM_RENDER_SVG_MARKS_H

#include "sim/render/layout.h"
#include "sim/render/palette.h"

#define PT_SVG_INK "#2b2a28"
#define PT_SVG_FAINT "#6b675f"
#define PT_SVG_RULE "#ddd7c9"
#define PT_SVG_MARK "#f08c00"

/* A NULL colour is none. */
typedef struct {
    const char *fill, *stroke;
    int stroke_width; /* 1 unless given */
    int radius;       /* of a box's corners */
} pt_brush;

typedef struct {
    int size;
    const char *colour; /* NULL for the usual ink */
    bool bold;
    bool centred; /* on x, and not begun there */
} pt_font;

/* A designer's text, for an element's content or a quoted attribute. */
void pt_svg_escape(pt_text *out, const char *text);

void pt_svg_box(pt_text *out, pt_box box, pt_brush brush);
void pt_svg_circle(pt_text *out, int x, int y, int radius, pt_brush brush);

/* An estimate on the wide side, since the reader's font is not known. */
int pt_svg_width(const char *text, pt_font font);

static inline int pt_svg_line_height(pt_font font)
{
    return font.size * 13 / 10;
}

/* One line, upright in the middle of `box`. If it is too wide it is made smaller, and then cut. */
void pt_svg_words(pt_text *out, pt_box box, const char *text, pt_font font);

/* Lines from the top of `box`, as many as fit in it. `out` may be NULL. Returns the size taken. */
pt_box pt_svg_paragraph(pt_text *out, pt_box box, const char *text, pt_font font);

#endif
