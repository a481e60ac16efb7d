/* A camera follows one view of a game, and puts its pictures into an album.
 *
 * A picture is a row of drawings: the frame, and then what goes into each of its PT_SVG_HOLE lines.
 * A panel that any camera has seen before is not drawn again. */
#ifndef PT_SIM_REPLAY_PAGE_CAMERA_H
#define PT_SIM_REPLAY_PAGE_CAMERA_H

#include "sim/replay/page/easel.h"

/* What the cameras of one game share. Start from {0}, and free it. */
typedef struct {
    pt_easel easel;
    pt_box largest; /* no picture is wider or taller */

    pt_known known; /* the prints of panels and frames, by all that decides them */
    pt_text prints; /* the drawing and the size of each */
    const pt_scene *whole;
    pt_print contents[PT_MAX_PANELS]; /* of each panel of that scene */
    bool failed;
} pt_studio;

/* Start from {0}, and free it. */
typedef struct {
    pt_text pictures; /* a row for each */

    int last[1 + PT_MAX_PANELS];
    pt_album_track tracks[1 + PT_MAX_PANELS];
} pt_camera;

/* Takes a position with all shown, and keeps hold of that scene for the seats' views of it, which
 * are from pt_view_next. */
void pt_camera_shoot_whole(pt_camera *camera, pt_studio *studio, const pt_scene *scene);
void pt_camera_shoot_own(pt_camera *camera, pt_studio *studio, const pt_scene *scene);

/* Whether memory ran out at any time. */
bool pt_studio_failed(const pt_studio *studio);

void pt_camera_free(pt_camera *camera);
void pt_studio_free(pt_studio *studio);

#endif
