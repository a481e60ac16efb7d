/* Connect Four for people. */
#ifndef PT_ENGINE_CONNECT4_VIEW_H
#define PT_ENGINE_CONNECT4_VIEW_H

#include "engine/connect4/board.h"
#include "engine/game.h"
#include "engine/scene.h"

/* `discs` is by seat. A column's item has the text of its action as its id, and so picks it. */
void c4_draw(const c4_cells discs[2], int mover, pt_scene *out);
void c4_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

#endif
