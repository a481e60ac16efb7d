#include "sim/export/export.h"

#include "sim/cli/match_flags.h"
#include "sim/cli/shell.h"

#include <inttypes.h>

void pt_export_add_command(pt_text *out, const pt_arguments *arguments, const char *name,
                           uint64_t seed)
{
    pt_shell_add(out, arguments->program);
    pt_shell_add(out, name);
    for (int i = 0; i < arguments->operand_count; i++)
        pt_shell_add(out, arguments->operands[i]);
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        pt_shell_add(out, given->flag->name);
        if (given->flag->value)
            pt_shell_add(out, given->value);
    }
    if (!pt_flag_value(arguments, &pt_flag_seed))
        pt_text_printf(out, " --seed %" PRIu64, seed);
}
