#include "tests/e2e/bots/support.h"

#define PROMISED " \"$PROJECT/tests/surface/promised.txt\" "

static void assert_none(const char *lines, const char *meaning)
{
    if (*lines)
        fail_msg("%s:\n%s", meaning, lines);
}

static void the_surface_is_the_promised_one(void **state)
{
    (void)state;
    succeed("\"$PROJECT/tests/surface/describe.sh\" \"$PLAYTEST\" >today.txt");
    assert_none(succeed("LC_ALL=C comm -23" PROMISED "today.txt"),
                "users rely on these, and they are gone");
    assert_none(succeed("LC_ALL=C comm -13" PROMISED "today.txt"),
                "these are new; to promise them for good, see docs/compatibility.md");
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(the_surface_is_the_promised_one)};
    return cmocka_run_group_tests(tests, export_project, NULL);
}
