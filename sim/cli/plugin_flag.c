#include "sim/cli/plugin_flag.h"

#include "sim/cli/shell.h"
#include "sim/plugins/plugin_pack.h"

const pt_flag pt_flag_plugin = {
    "--plugin", "FILE.so", "the game plugin that a run, position or scenario was made with", true};

void pt_allow_named_plugins(const pt_arguments *arguments)
{
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        bool is_rules = strcmp(given->flag->name, "--rules") == 0;
        if (given->flag == &pt_flag_plugin || (is_rules && pt_is_plugin_file(given->value)))
            pt_plugin_allow(given->value);
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        if (pt_is_plugin_file(arguments->operands[i]))
            pt_plugin_allow(arguments->operands[i]);
    }
}

void pt_add_plugin_flag(pt_text *out, const json_t *pack)
{
    const char *file = pt_plugin_file_of(pack);
    if (file) {
        pt_shell_add(out, pt_flag_plugin.name);
        pt_shell_add_path(out, file);
    }
}
