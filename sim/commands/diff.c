#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "diff is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_diff_command = {
    .name = "diff",
    .summary = "not built yet",
    .usage = "Usage: playtest diff\n",
    .flags = flags,
    .examples = "  playtest diff\n",
    .run = run,
};
