/* Play on scripts. A script may be wrong in any way, so its failure is no finding: only what the
 * host promises is held. */
#ifndef PT_TESTS_FUZZ_SUPPORT_SCRIPTS_H
#define PT_TESTS_FUZZ_SUPPORT_SCRIPTS_H

#include "sim/table/table.h"

/* Seats random agents at a script, which `game` names as on the command line. Its compiler is off,
 * so that a loop soon fails. Free `match` in any case, after the table. */
pt_table *fuzz_open_script(pt_match *match, const char *game, pt_error *error);

/* Tells a game's story, which must be safe on a terminal. A failure of the script goes in `error`,
 * here and below. */
void fuzz_tell_script(pt_table *table, pt_error *error);

/* Copies, saves, observes, samples and evaluates the table's position, and plays on from it. */
void fuzz_explore_script(pt_table *table, pt_error *error);

#endif
