#include "sim/commands/commands.h"

static bool run(const pt_arguments *arguments, pt_error *error)
{
    (void)arguments;
    return pt_fail(error, "test is not built yet");
}

static const pt_flag *const flags[] = {NULL};

const pt_command pt_test_command = {
    .name = "test",
    .summary = "not built yet",
    .usage = "Usage: playtest test\n",
    .flags = flags,
    .examples = "  playtest test\n",
    .run = run,
};
