/* The few games of a bot's that a run looks back on. They are picked by their numbers, so the order
 * in which threads finish them changes nothing. */
#ifndef PT_SIM_BOTS_HISTORY_H
#define PT_SIM_BOTS_HISTORY_H

#include "engine/game.h"

enum { PT_HISTORY_GAMES = 10, PT_DETAIL_SIZE = 1024, PT_TRAIL_LENGTH = 64 };

/* A game's first decisions, which show whose choice made two plays of it part. */
typedef struct {
    int length;
    pt_action actions[PT_TRAIL_LENGTH];
    uint8_t seats[PT_TRAIL_LENGTH];
} pt_trail;

/* The seat that chose differently, or chose in only one; -1 if the trails are equal. */
int pt_trails_part_at(const pt_trail *a, const pt_trail *b);

/* A game that the bot forfeited, or in which it chose and nobody forfeited. */
typedef struct {
    uint64_t game;
    uint64_t deal;
    uint64_t hash;
    pt_end end;
    pt_trail trail;
    const char *detail; /* of a forfeit; borrowed for the call of pt_history_add */
} pt_game_note;

/* Start from {0}. A place that is still empty has game 0. */
typedef struct {
    pt_game_note first[PT_HISTORY_GAMES]; /* from the lowest number up */
    pt_game_note last[PT_HISTORY_GAMES];  /* from the highest number down */
    pt_game_note first_forfeit;
    char first_detail[PT_DETAIL_SIZE];
} pt_history;

void pt_history_add(pt_history *history, const pt_game_note *note);

/* How many of the first games the bot forfeited, among games 1 to `played`; or 0 if it came through
 * any of them. */
int pt_history_losing_start(const pt_history *history, uint64_t played);

#endif
