/* Compiles a Talisman pack. See `compile` in engine/game.h. */
#ifndef PT_ENGINE_TALISMAN_COMPILE_H
#define PT_ENGINE_TALISMAN_COMPILE_H

#include "engine/game.h"

bool tal_compile(pt_rules *base, json_t *pack, pt_error *error);

#endif
