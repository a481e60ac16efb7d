/* The flags that say what `tune` aims at. */
#ifndef PT_SIM_EXPERIMENTS_TUNE_GOAL_FLAGS_H
#define PT_SIM_EXPERIMENTS_TUNE_GOAL_FLAGS_H

#include "analysis/tune/goal.h"
#include "sim/cli/arguments.h"

extern const pt_flag pt_flag_balance, pt_flag_tolerance, pt_flag_length;

/* The goal borrows from the rules. */
bool pt_goal_from_arguments(pt_goal *goal, const pt_arguments *arguments, const pt_rules *rules,
                            pt_error *error);

#endif
