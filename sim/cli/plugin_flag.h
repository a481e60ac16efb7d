/* The game plugins that a user names, and so allows to run. */
#ifndef PT_SIM_CLI_PLUGIN_FLAG_H
#define PT_SIM_CLI_PLUGIN_FLAG_H

#include "engine/text.h"
#include "sim/cli/arguments.h"

#include <jansson.h>

extern const pt_flag pt_flag_plugin;

/* Allows those named as an operand, by --plugin or by --rules. */
void pt_allow_named_plugins(const pt_arguments *arguments);

/* For a command that is printed: appends --plugin and its file, if `pack` is a plugin's. */
void pt_add_plugin_flag(pt_text *out, const json_t *pack);

#endif
