/* For a caller that keeps each state's luck with it. */
#ifndef PT_ENGINE_CHANCE_COPY_H
#define PT_ENGINE_CHANCE_COPY_H

#include "engine/chance.h"

/* Makes `to` give just what `from` would. They are two chances of the same rules. */
void pt_chance_copy(pt_chance *to, const pt_chance *from);

#endif
