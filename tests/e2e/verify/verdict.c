#include "tests/e2e/verify/verdict.h"

json_t *verify_run(const char *arguments, int status)
{
    pt_text command = {0};
    pt_text_printf(&command, "playtest verify %s --json", arguments);
    shell_result result = shell(keep_text(&command));
    if (result.status != status)
        fail_msg("verify %s exits with %d, not %d: %s", arguments, result.status, status,
                 result.err);
    return parse_strict(result.out);
}

int verdict_number(json_t *report, const char *path)
{
    assert_true(json_is_integer(value_at(report, path)));
    return (int)json_integer_value(value_at(report, path));
}

const char *verdict_text(json_t *report, const char *path)
{
    assert_true(json_is_string(value_at(report, path)));
    return json_string_value(value_at(report, path));
}
