#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "report is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_report_command = {
    .name = "report",
    .summary = "not built yet",
    .usage = "Usage: playtest report\n",
    .flags = flags,
    .examples = "  playtest report\n",
    .run = run,
};
