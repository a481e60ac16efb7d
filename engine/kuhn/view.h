/* Kuhn poker for people. */
#ifndef PT_ENGINE_KUHN_VIEW_H
#define PT_ENGINE_KUHN_VIEW_H

#include "engine/game.h"
#include "engine/scene.h"

/* The mover's chips and card pick its actions: a chip to bet or call, the card to check or fold. */
void kuhn_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out);
void kuhn_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out);
void kuhn_info(pt_context *context, const pt_state *state, int seat, pt_scene *out);

#endif
