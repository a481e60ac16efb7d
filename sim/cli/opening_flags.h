/* The flags that choose openings, for the commands that play a comparison's games. */
#ifndef PT_SIM_CLI_OPENING_FLAGS_H
#define PT_SIM_CLI_OPENING_FLAGS_H

#include "sim/batch/openings.h"
#include "sim/cli/arguments.h"

extern const pt_flag pt_flag_opening_moves, pt_flag_openings;

/* With neither flag, rules without chance get `usual_moves` random ones. Free `openings` whether or
 * not it succeeds. */
bool pt_openings_from_arguments(pt_openings *openings, const pt_match *match, int usual_moves,
                                const pt_arguments *arguments, pt_error *error);

#endif
