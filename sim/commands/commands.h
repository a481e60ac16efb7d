/* The commands. Each has a file of its own in this folder. */
#ifndef PT_SIM_COMMANDS_COMMANDS_H
#define PT_SIM_COMMANDS_COMMANDS_H

#include "sim/cli/arguments.h"

extern const pt_command pt_run_command;
extern const pt_command pt_compare_command;
extern const pt_command pt_replay_command;
extern const pt_command pt_report_command;
extern const pt_command pt_merge_command;
extern const pt_command pt_diff_command;
extern const pt_command pt_sweep_command;
extern const pt_command pt_tune_command;
extern const pt_command pt_test_command;
extern const pt_command pt_check_command;
extern const pt_command pt_verify_command;
extern const pt_command pt_perft_command;
extern const pt_command pt_solve_command;
extern const pt_command pt_list_command;
extern const pt_command pt_new_command;
extern const pt_command pt_play_command;
extern const pt_command pt_protocol_command;
extern const pt_command pt_step_command;
extern const pt_command pt_view_command;
extern const pt_command pt_serve_command;
extern const pt_command pt_host_command;
extern const pt_command pt_join_command;

#endif
