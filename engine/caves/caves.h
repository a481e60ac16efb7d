/* Caves: a finite state machine from data, and text adventures on it. See docs/games/caves.md. */
#ifndef PT_ENGINE_CAVES_H
#define PT_ENGINE_CAVES_H

#include "engine/game.h"

extern const pt_game pt_caves;

#endif
