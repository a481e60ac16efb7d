/* How each of a scene's colours looks. */
#ifndef PT_SIM_RENDER_PALETTE_H
#define PT_SIM_RENDER_PALETTE_H

#include "engine/scene.h"

typedef struct {
    const char *fill;    /* in SVG */
    const char *ink;     /* for outlines, and for words on paper */
    bool dark;           /* whether words on the fill are white */
    int code;            /* among xterm's 256 colours */
    int ink_code;        /* for words on a light ground */
    int bare_code;       /* for words on the terminal's own ground; 0 for its own ink */
    const char *piece;   /* stands for a piece where there is no colour */
    const char *texture; /* likewise, for ground */
} pt_paint;

const pt_paint *pt_paint_of(pt_colour colour);

/* Whether one of xterm's colours is a dark one of the palette. */
bool pt_is_dark_code(int code);

/* The solid form of a hollow chess piece, which can be given any colour; else `label` itself. */
const char *pt_solid_figure(const char *label);

#endif
