#include "sim/commands/recalled.h"

#include "sim/commands/commands.h"
#include "sim/log/run_folder.h"

#include <stdlib.h>

bool pt_recalled_read(pt_recalled *recalled, const pt_run_plan *plan, const char *folder,
                      pt_error *error)
{
    size_t count = json_array_size(plan->command);
    recalled->words = (char **)calloc(count + 1, sizeof(char *));
    if (!recalled->words)
        return pt_fail_memory(error);
    for (size_t i = 1; i < count; i++)
        recalled->words[i - 1] = (char *)json_string_value(json_array_get(plan->command, i));
    return pt_arguments_parse(&recalled->arguments, &pt_run_command, recalled->words, error) ||
           pt_error_place(error, "%s/" PT_MANIFEST_FILE ": command", folder);
}

void pt_recalled_free(pt_recalled *recalled)
{
    pt_arguments_free(&recalled->arguments);
    free((void *)recalled->words);
}
