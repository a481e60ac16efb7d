/* Random walks, for content that lies beyond the states that a partial search could keep. */
#ifndef PT_SIM_SOLVE_ROAM_H
#define PT_SIM_SOLVE_ROAM_H

#include "sim/solve/walker.h"

/* Plays about `steps` actions, in walks that set out from nodes of the graph, half of them on the
 * way to `win` unless that is 0. The walks are the same every time, and add only to the coverage.
 */
void pt_roam(pt_walker *walker, uint32_t win, uint32_t steps);

#endif
