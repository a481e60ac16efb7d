/* A set of game numbers. Games that come in order from 1 take no memory, and others a bit each. */
#ifndef PT_SIM_RUNS_GAME_SET_H
#define PT_SIM_RUNS_GAME_SET_H

#include "engine/base.h"

/* Start from {0}. */
typedef struct {
    uint64_t in_order; /* games 1 to this are all in it */
    uint64_t *words;   /* a bit for each of the others */
    size_t word_count;
} pt_game_set;

bool pt_game_set_has(const pt_game_set *set, uint64_t game);

/* Returns false when out of memory. */
bool pt_game_set_add(pt_game_set *set, uint64_t game);

void pt_game_set_free(pt_game_set *set);

#endif
