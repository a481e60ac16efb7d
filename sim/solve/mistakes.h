/* The ways into a dead end that are worth a designer's time. */
#ifndef PT_SIM_SOLVE_MISTAKES_H
#define PT_SIM_SOLVE_MISTAKES_H

#include "sim/solve/walker.h"

/* After a survey: the first few that differ, shortest first, each as {"actions", "story", "over",
 * "counter"}. The caller owns the list. */
json_t *pt_list_mistakes(pt_walker *walker);

#endif
