/* Shows the runtime states of a game, from which it learns the types that a loaded one may hold. */
#ifndef PT_ENGINE_SCRIPT_SURVEY_H
#define PT_ENGINE_SCRIPT_SURVEY_H

#include "engine/game.h"

/* Both overwrite `state`, and may leave a failure in the context. The first shows one set-up. The
 * second shows some random games, always the same ones. */
void pt_script_survey_setup(pt_context *context, pt_state *state);
void pt_script_survey_play(pt_context *context, pt_state *state);

#endif
