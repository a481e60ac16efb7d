/* An easel makes drawings in an album, and has the renderer draw only the pieces that are new. */
#ifndef PT_SIM_REPLAY_PAGE_EASEL_H
#define PT_SIM_REPLAY_PAGE_EASEL_H

#include "sim/render/render.h"
#include "sim/replay/page/album.h"

typedef struct {
    int drawing;
    pt_box size;
} pt_print;

/* Start from {0}, and free it. */
typedef struct {
    pt_svg_memo memo; /* first, so that it leads back to the easel */
    pt_album album;
    uint64_t work; /* grows with the time taken, and is the same on every machine */

    /* The rest is private. */
    pt_known known; /* where each piece is in `pieces` */
    pt_text pieces; /* for each, how many lines it has, and their numbers */
    uint64_t layout, piece;
    int piece_start;
    pt_text svg, plain;
} pt_easel;

/* Its size is that of the contents. */
pt_print pt_easel_draw_panel(pt_easel *easel, const pt_scene *scene, int panel,
                             pt_album_track *track);
pt_print pt_easel_draw_frame(pt_easel *easel, const pt_scene *scene, const pt_box *sizes,
                             pt_album_track *track);

/* Whether memory ran out at any time. */
bool pt_easel_failed(const pt_easel *easel);

void pt_easel_free(pt_easel *easel);

#endif
