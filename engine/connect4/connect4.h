/* Connect Four: no chance and no secrets. */
#ifndef PT_ENGINE_CONNECT4_H
#define PT_ENGINE_CONNECT4_H

#include "engine/game.h"

extern const pt_game pt_connect4;

#endif
