#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "verify is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_verify_command = {
    .name = "verify",
    .summary = "not built yet",
    .usage = "Usage: playtest verify\n",
    .flags = flags,
    .examples = "  playtest verify\n",
    .run = run,
};
