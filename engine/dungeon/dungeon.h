/* A party dungeon crawler whose content is all data. See docs/games/dungeon.md. */
#ifndef PT_ENGINE_DUNGEON_DUNGEON_H
#define PT_ENGINE_DUNGEON_DUNGEON_H

#include "engine/game.h"

extern const pt_game pt_dungeon;

#endif
