#include "engine/playout.h"

void pt_play_out(pt_context *context, pt_state *state, pt_playout *playout)
{
    const pt_game *game = pt_game_of(context);
    if (game->play_out)
        game->play_out(context, state, playout);
    else
        pt_play_out_by((pt_moving){game->actions, game->apply}, context, state, playout);
}
