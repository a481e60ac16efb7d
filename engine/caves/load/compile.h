#ifndef PT_ENGINE_CAVES_COMPILE_H
#define PT_ENGINE_CAVES_COMPILE_H

#include "engine/game.h"

bool cav_compile(pt_rules *base, json_t *pack, pt_error *error);

#endif
