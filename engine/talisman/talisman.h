/* Talisman, played from a JSON rule pack. */
#ifndef PT_ENGINE_TALISMAN_H
#define PT_ENGINE_TALISMAN_H

#include "engine/game.h"

extern const pt_game pt_talisman;

#endif
