/* The search for any win, most promising states first, for a game with too many to count. */
#ifndef PT_SIM_SOLVE_QUEST_H
#define PT_SIM_SOLVE_QUEST_H

#include "sim/solve/walker.h"

/* Fills the walker's graph afresh, and returns a node that is won, or 0 if it found none. */
uint32_t pt_quest_for_win(pt_walker *walker);

#endif
