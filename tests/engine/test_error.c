#include "engine/error.h"
#include "tests/support/testing.h"

#include <string.h>

static void the_first_failure_is_kept(void **unused)
{
    (void)unused;
    pt_error error = {0};
    assert_false(pt_failed(&error));
    assert_false(pt_fail(&error, "%d is too many", 7));
    assert_false(pt_fail_memory(&error));
    assert_refused(&error, "", "7 is too many");
    pt_fail_memory(&error);
    assert_int_equal(error.status, PT_SYSTEM_FAILED);
}

static void a_place_goes_before_the_path_and_message(void **unused)
{
    (void)unused;
    pt_error error = {.path = "cards.wolf"};
    pt_fail(&error, "100%% wrong");
    pt_error_add(&error, "; try %s", "again");
    pt_error_place(&error, "line %d", 3);
    pt_error_place(&error, "pack.json");
    assert_refused(&error, "", "pack.json: line 3: cards.wolf: 100% wrong; try again");
}

static void a_long_message_is_cut_between_characters(void **unused)
{
    (void)unused;
    for (int indent = 1; indent <= 3; indent++) {
        pt_error error = {0};
        pt_fail(&error, "%*s", indent, "");
        for (int i = 0; i < 1000; i++)
            pt_error_add(&error, "龍");
        pt_error_place(&error, "x");
        size_t length = strlen(error.message);
        assert_in_range(length, sizeof error.message - 3, sizeof error.message - 1);
        assert_string_equal(error.message + length - 3, "龍");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_failure_is_kept),
        cmocka_unit_test(a_place_goes_before_the_path_and_message),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
