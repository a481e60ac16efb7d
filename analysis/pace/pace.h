/* Pace and tension: how the lead moves during a game. */
#ifndef PT_ANALYSIS_PACE_PACE_H
#define PT_ANALYSIS_PACE_PACE_H

#include "engine/game.h"

typedef struct pt_game_pace pt_game_pace;

#endif
