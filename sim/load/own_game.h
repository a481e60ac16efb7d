/* A game that comes with its pack, as a script does, in place of one that the catalogue names. The
 * pack and its clones share it, so it lasts as long as any match that is made from them. */
#ifndef PT_SIM_LOAD_OWN_GAME_H
#define PT_SIM_LOAD_OWN_GAME_H

#include "sim/catalogue.h"

#include <stdatomic.h>

typedef struct {
    pt_catalogue_entry entry;
    pt_arena arena;   /* for the entry's agents: see pt_catalogue_agents */
    json_t *code;     /* the keys of the pack that hold the game itself, which no edit may change */
    json_t *settings; /* borrowed from `maker`, as in pt_script; may be NULL */

    void *maker; /* what the entry borrows from */
    void (*destroy_maker)(void *maker);
    atomic_int holders;
} pt_own_game;

/* Takes `maker`, even if it fails. The caller fills in the entry, and gives the result to a pack.
 */
pt_own_game *pt_own_game_create(void *maker, void (*destroy_maker)(void *maker), pt_error *error);

/* Both take NULL. */
pt_own_game *pt_own_game_share(pt_own_game *game);
void pt_own_game_release(pt_own_game *game);

#endif
