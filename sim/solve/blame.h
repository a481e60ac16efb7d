/* Finds the number that has run out, or risen too far, on the way into a dead end. */
#ifndef PT_SIM_SOLVE_BLAME_H
#define PT_SIM_SOLVE_BLAME_H

#include "sim/solve/survey.h"

/* After a survey, for a dead end other than the start. A number in the saved state is to blame if
 * the last action changed it, and the win would not be lost with that number alone put back. If
 * nothing else changed, its path must also be a key of `known`. Returns its {"path", "value"},
 * which the caller owns, or NULL. */
json_t *pt_blame_number(pt_walker *walker, uint32_t node, const json_t *known);

#endif
