/* What a user is told when a script fails or gets stuck. */
#ifndef PT_SIM_CLI_SCRIPT_CARE_H
#define PT_SIM_CLI_SCRIPT_CARE_H

#include "sim/batch/mishap.h"
#include "sim/cli/arguments.h"

/* Has scripts watched while a command runs. Where a batch cannot leave a stuck thread behind, the
 * program starts the command again with the compiler off, and the loop then fails like any error.
 * `argv` is the program's own, and is borrowed. */
bool pt_watch_scripts(const pt_command *command, char **argv, pt_error *error);

/* For a command that cannot start again: the compiler is off for all rules compiled after this. */
void pt_interpret_scripts(void);

/* The seed that was chosen for a command without --seed, so that it can start again. */
void pt_remember_seed(uint64_t seed);

/* Says a command's error. A script's traceback in it keeps its lines. */
void pt_say_error(const pt_error *error);

/* If the context's script has failed, says where, with its traceback, and fails. Whatever
 * else went wrong followed from that, so it replaces what is in `error`. */
bool pt_check_script(const pt_context *context, pt_error *error);

/* Says where the script failed and how to replay that game. It replaces whatever is in `error`,
 * with a message that the caller may add to, and returns false. */
bool pt_fail_mishap(pt_mishap *mishap, const pt_arguments *arguments, pt_error *error);

#endif
