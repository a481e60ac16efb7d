/* The text of --help. */
#ifndef PT_SIM_CLI_HELP_H
#define PT_SIM_CLI_HELP_H

#include "engine/text.h"
#include "sim/cli/arguments.h"

/* `commands` ends in NULL. */
void pt_help_add_program(pt_text *out, const pt_command *const *commands);
void pt_help_add_command(pt_text *out, const pt_command *command);

#endif
