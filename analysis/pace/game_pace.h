/* One game's pace, worked out from the seats' standings at the start of each turn. docs/pace.md
 * defines each figure. */
#ifndef PT_ANALYSIS_PACE_GAME_PACE_H
#define PT_ANALYSIS_PACE_GAME_PACE_H

#include "engine/game.h"

enum {
    PT_PACE_UNIT = 10000, /* a standing of 1 */
    PT_PACE_POINTS = 11,  /* standings are kept at the start, and after each tenth of a game */
};

/* What a game's outcome gives no meaning to is 0: see pt_pace_sides. */
typedef struct pt_game_pace {
    int lead_changes;
    int drama;                  /* in PT_PACE_UNIT */
    int decided_turns;          /* how many were left once a winner led for good */
    uint32_t halfway_leaders;   /* a bit for each seat */
    int winner[PT_PACE_POINTS]; /* mean standings, in PT_PACE_UNIT */
    int losers[PT_PACE_POINTS];
} pt_game_pace;

/* A bit for each seat. A draw, a forfeit and a game that was stopped have neither. */
typedef struct {
    uint32_t winners;
    uint32_t losers;
} pt_sides;

pt_sides pt_pace_sides(const pt_outcome *outcome, int seats);

/* Drama, decisiveness and the half-way leader need somebody to beat somebody. */
static inline bool pt_sides_contest(pt_sides sides)
{
    return sides.winners && sides.losers;
}

/* The standings once `played` turns are over. They hold until the next reading. */
typedef struct {
    int played;
    uint16_t standings[PT_MAX_SEATS];
} pt_reading;

/* `standings` are as pt_evaluate gives them. */
pt_reading pt_reading_of(int played, const double *standings, int seats);

/* `readings` are in order of play, the first at 0 turns. There is at least one. */
pt_game_pace pt_game_pace_of(const pt_reading *readings, int count, const pt_outcome *outcome,
                             int turns, int seats);

#endif
