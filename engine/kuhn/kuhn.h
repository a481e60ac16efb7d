/* Kuhn poker: a hidden card each, played for points. */
#ifndef PT_ENGINE_KUHN_H
#define PT_ENGINE_KUHN_H

#include "engine/game.h"

extern const pt_game pt_kuhn;

#endif
