/* The second run of `run --cross-check`, which is kept in a subfolder of the first. */
#ifndef PT_SIM_COMMANDS_CROSS_CHECK_JOB_H
#define PT_SIM_COMMANDS_CROSS_CHECK_JOB_H

#include "sim/commands/run_job.h"

extern const pt_flag pt_flag_cross_check, pt_flag_cross_check_games;

#define PT_CROSS_CHECK_FLAGS &pt_flag_cross_check, &pt_flag_cross_check_games

/* Before the first job opens its folder: checks that the second agent can play, and notes it in the
 * first's plan. Without --cross-check, it sets up nothing. */
bool pt_cross_check_set_up(pt_run_job *second, pt_run_job *first, pt_error *error);

/* Once the first is complete: plays the second, and writes its files. */
bool pt_cross_check_play(pt_run_job *second, const pt_run_job *first, pt_error *error);

#endif
