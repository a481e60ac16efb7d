#include "sim/load/own_game.h"

#include <stdlib.h>

pt_own_game *pt_own_game_create(void *maker, void (*destroy_maker)(void *maker), pt_error *error)
{
    pt_own_game *game = malloc(sizeof *game);
    if (!game) {
        destroy_maker(maker);
        pt_fail_memory(error);
        return NULL;
    }
    *game = (pt_own_game){.maker = maker, .destroy_maker = destroy_maker, .holders = 1};
    return game;
}

pt_own_game *pt_own_game_share(pt_own_game *game)
{
    if (game)
        atomic_fetch_add(&game->holders, 1);
    return game;
}

void pt_own_game_release(pt_own_game *game)
{
    if (!game || atomic_fetch_sub(&game->holders, 1) > 1)
        return;
    json_decref(game->code);
    pt_arena_free(&game->arena);
    game->destroy_maker(game->maker);
    free(game);
}
