/* The flags of a ladder of search budgets. */
#ifndef PT_SIM_CLI_LADDER_FLAGS_H
#define PT_SIM_CLI_LADDER_FLAGS_H

#include "analysis/compare/ladder.h"
#include "sim/cli/arguments.h"
#include "sim/table/match.h"

extern const pt_flag pt_flag_ladder, pt_flag_rungs;

#define PT_LADDER_FLAGS &pt_flag_ladder, &pt_flag_rungs

/* Whether either was given. */
bool pt_wants_ladder(const pt_arguments *arguments);

/* As pt_comparison_from_arguments, with an agent for each budget. `blocks` gets a number that takes
 * a reasonable time. The caller frees the ladder's strings, even after a failure. */
bool pt_ladder_from_arguments(pt_ladder *ladder, pt_match *match, const pt_arguments *arguments,
                              uint64_t *blocks, pt_error *error);

#endif
