#ifndef PT_SIM_CLI_PROGRAM_H
#define PT_SIM_CLI_PROGRAM_H

#include "sim/cli/arguments.h"

/* In the order of --help; ends in NULL. */
const pt_command *const *pt_program_commands(void);

/* Runs the command line, and returns the exit status. */
int pt_main(int argc, char **argv);

#endif
