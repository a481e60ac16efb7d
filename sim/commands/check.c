#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "check is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_check_command = {
    .name = "check",
    .summary = "not built yet",
    .usage = "Usage: playtest check\n",
    .flags = flags,
    .examples = "  playtest check\n",
    .run = run,
};
