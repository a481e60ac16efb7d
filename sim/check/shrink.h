/* Makes a failing game as short and plain as it can. */
#ifndef PT_SIM_CHECK_SHRINK_H
#define PT_SIM_CHECK_SHRINK_H

#include "sim/check/case.h"

/* A longer case begins at a saved position. */
enum { PT_SHORT_CASE = 20 };

/* `tables` are in order of their seats, and hold the case's own. The result is the same on every
 * run, and may show an earlier breach that led to the one given. If the breach does not show when
 * its game is played alone, the case is left as it is and `repeats` is false. */
bool pt_shrink(pt_case *failure, const pt_check_table *tables, bool *repeats, pt_error *error);

#endif
