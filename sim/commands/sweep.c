#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "sweep is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_sweep_command = {
    .name = "sweep",
    .summary = "not built yet",
    .usage = "Usage: playtest sweep\n",
    .flags = flags,
    .examples = "  playtest sweep\n",
    .run = run,
};
