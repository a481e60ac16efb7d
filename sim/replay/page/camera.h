/* A camera follows one view of a game, and puts its pictures into an album.
 *
 * A picture is a row of drawings: the frame, and then what goes into each of its PT_SVG_HOLE lines.
 * A panel that any camera has seen before is not drawn again. */
#ifndef PT_SIM_REPLAY_PAGE_CAMERA_H
#define PT_SIM_REPLAY_PAGE_CAMERA_H

#include "sim/render/layout.h"
#include "sim/replay/page/album.h"

/* What the cameras of one game share. Start from {0}, and free it. */
typedef struct {
    pt_album album;
    pt_box largest; /* no picture is wider or taller */
    uint64_t work;  /* grows with the time taken, and is the same on every machine */

    pt_known known; /* the prints of panels and frames, by all that decides them */
    pt_text prints; /* the drawing and the size of each */
    pt_text scratch, plain;
} pt_studio;

/* Start from {0}, and free it. */
typedef struct {
    pt_text pictures; /* a row for each */

    int last[1 + PT_MAX_PANELS];
    pt_album_track tracks[1 + PT_MAX_PANELS];
} pt_camera;

/* Returns false when out of memory. */
bool pt_camera_shoot(pt_camera *camera, pt_studio *studio, const pt_scene *scene);

void pt_camera_free(pt_camera *camera);
void pt_studio_free(pt_studio *studio);

#endif
