/* One step of a game in words, under the old rules beside the new. */
#ifndef PT_SIM_VERIFY_BESIDE_H
#define PT_SIM_VERIFY_BESIDE_H

#include "sim/verify/lockstep.h"

/* How many rows are shown before the first that differs, and from it on. */
enum { PT_ROWS_BEFORE = 3, PT_ROWS_AFTER = 4 };

/* Returns {"game", "step", "round", "rows"}, and after set-up "seat" and "action", for the step
 * that pt_lockstep_find_difference found. The caller owns it. NULL when out of memory. */
json_t *pt_beside_step(const pt_lockstep *pair, uint64_t step);

/* Appends {"old", "new", "differs"}. A side that has nothing to say is "". */
void pt_beside_add_row(json_t **rows, const char *old, const char *new, bool differs);

#endif
