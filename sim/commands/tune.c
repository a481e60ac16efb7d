#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "tune is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_tune_command = {
    .name = "tune",
    .summary = "not built yet",
    .usage = "Usage: playtest tune\n",
    .flags = flags,
    .examples = "  playtest tune\n",
    .run = run,
};
