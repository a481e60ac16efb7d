/* Gives the flags of a match back: as a command to paste, and as JSON. */
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"

#include <inttypes.h>

void pt_match_add_arguments(const pt_match *match, const pt_arguments *arguments, pt_text *out)
{
    if (arguments->operand && pt_is_shipped(arguments->operand))
        pt_shell_add(out, arguments->operand);
    else if (arguments->operand)
        pt_shell_add_path(out, arguments->operand);
    pt_text_printf(out, " --seed %" PRIu64, match->seed);
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        bool is_kept = pt_is_match_flag(given->flag) || given->flag == &pt_flag_plugin;
        if (!is_kept || given->flag == &pt_flag_seed)
            continue;
        pt_shell_add(out, given->flag->name);
        if (given->flag == &pt_flag_patch || given->flag == &pt_flag_from)
            pt_shell_add_path(out, given->value);
        else if (given->flag->value)
            pt_shell_add(out, given->value);
    }
}

json_t *pt_argument_json(const char *bytes)
{
    pt_text text = {0};
    while (*bytes)
        pt_utf8_add(&text, pt_utf8_next(&bytes));
    json_t *string = json_string(pt_text_string(&text));
    pt_text_free(&text);
    return string;
}

json_t *pt_match_settings(const pt_arguments *arguments)
{
    json_t *settings = json_array();
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_set || given->flag == &pt_flag_patch) {
            const char *key = given->flag->name + strlen("--");
            json_array_append_new(settings, json_pack("{so}", key, pt_argument_json(given->value)));
        }
    }
    return settings;
}
