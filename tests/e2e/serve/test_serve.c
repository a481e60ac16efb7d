/* Runs the tests of `serve` over HTTP, which are in Python beside this file. */
#include "tests/e2e/shell.h"

#include <stdlib.h>

static void run_module(const char *name)
{
    pt_text command = {0};
    pt_text_printf(&command, "PYTHONPATH=\"$SERVE_TESTS\" python3 -B -m unittest %s", name);
    shell_result result = shell(keep_text(&command));
    if (result.status != 0)
        fail_msg("%s", result.err);
    assert_null(strstr(result.err, "Ran 0 tests"));
}

static void what_is_not_allowed_is_refused(void **state)
{
    (void)state;
    run_module("guards");
}

static void games_are_played_side_by_side(void **state)
{
    (void)state;
    run_module("games");
}

static void a_kill_loses_and_repeats_nothing(void **state)
{
    (void)state;
    run_module("kills");
}

int main(void)
{
    char *folder = realpath("tests/e2e/serve", NULL);
    bool is_set = folder && setenv("SERVE_TESTS", folder, 1) == 0;
    free(folder);
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_not_allowed_is_refused),
        scratch_test(games_are_played_side_by_side),
        scratch_test(a_kill_loses_and_repeats_nothing),
    };
    return is_set ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_FAILURE;
}
