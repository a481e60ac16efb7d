/* A rectangle of a terminal's characters to draw on. */
#ifndef PT_SIM_RENDER_TEXT_CANVAS_H
#define PT_SIM_RENDER_TEXT_CANVAS_H

#include "sim/render/layout.h"

/* Colours are xterm's codes from 16 up. With 0, ink is the terminal's own, or else one that shows
 * on the ground; and the ground stays what it was. */
typedef struct {
    uint8_t ink, ground;
    bool bold, faint, underlined;
} pt_look;

typedef struct {
    char bytes[14]; /* with any combining marks; "" if blank */
    bool covered;   /* by the wide character to its left */
    uint8_t joins;  /* the ways that a line leaves it */
    pt_look look;
} pt_spot;

/* A pen without spots only measures. */
typedef struct {
    pt_spot *spots;
    int stride;
    pt_box area; /* on the spots: drawing is relative to it, and clipped to it */
    int used_width, used_height;
    bool color;
    bool failed; /* memory ran out */
} pt_pen;

enum { PT_UP = 1, PT_RIGHT = 2, PT_DOWN = 4, PT_LEFT = 8 };

/* NULL outside the area, or when only measuring. The place counts as used all the same. */
pt_spot *pt_pen_spot(pt_pen *pen, int x, int y);

/* Writes a designer's text, cut short with an ellipsis beyond `room`. Returns the columns taken. */
int pt_pen_write(pt_pen *pen, int x, int y, int room, const char *text, pt_look look);
void pt_pen_centre(pt_pen *pen, pt_box box, const char *text, pt_look look);

/* Breaks text at spaces and newlines to fit in `box`, and returns the lines taken. */
int pt_pen_wrap(pt_pen *pen, pt_box box, const char *text, pt_look look);

void pt_pen_fill(pt_pen *pen, pt_box box, const char *texture, pt_look look);

/* A line across or down from one place to another, which joins those that it meets. */
void pt_pen_rule(pt_pen *pen, pt_box from_and_span, bool heavy, pt_look look);
void pt_pen_outline(pt_pen *pen, pt_box box, bool heavy, pt_look look);

/* The columns that pt_pen_write would take. */
int pt_columns(const char *text);

/* Appends the pen's whole area as lines, with no blanks at their ends. */
void pt_pen_print(const pt_pen *pen, pt_text *out);

#endif
