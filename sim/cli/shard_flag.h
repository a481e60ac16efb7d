/* run --shard. */
#ifndef PT_SIM_CLI_SHARD_FLAG_H
#define PT_SIM_CLI_SHARD_FLAG_H

#include "sim/cli/arguments.h"
#include "sim/log/plan.h"

extern const pt_flag pt_flag_shard;

/* Once the plan has its games and precision: gives it its shard, if one is asked for, and refuses
 * what only a whole run can do. */
bool pt_shard_from_arguments(pt_run_plan *plan, const pt_arguments *arguments, pt_error *error);

#endif
