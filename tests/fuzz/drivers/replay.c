/* Joins a target to cmocka, under any compiler. The program test_NAME holds that each seed is
 * accepted, and that each file in tests/fuzz/cases/NAME/ gets the verdict in its part "expect". */
#include "sim/load/files.h"
#include "tests/fuzz/drivers/driver.h"
#include "tests/support/testing.h"

#include <glob.h>

static const char *target_name;

static void every_seed_is_accepted(void **state)
{
    (void)state;
    fuzz_seeds seeds = {0};
    fuzz_collect_seeds(&seeds);
    assert_true(seeds.count > 0);
    for (int i = 0; i < seeds.count; i++) {
        pt_text *seed = &seeds.inputs[i];
        pt_error error = fuzz_try(seed->bytes, seed->length);
        if (pt_failed(&error))
            fail_msg("%s: %s, in the seed: %.300s", error.path, error.message,
                     pt_text_string(seed));
    }
    fuzz_seeds_free(&seeds);
}

static void replay_case(const char *path)
{
    pt_error error = {0};
    pt_text bytes = {0};
    pt_file_read(path, &bytes, &error);
    assert_no_error(&error);
    fuzz_input input;
    fuzz_input_split(&input, bytes.bytes, bytes.length);
    const char *expected = fuzz_part_named(&input, "expect")->bytes;
    if (!*expected)
        fail_msg("%s needs a part \"expect\": accepted, or some words of the error", path);

    /* If it crashes, this is the last line. */
    print_message("%s\n", path);
    error = fuzz_try(bytes.bytes, bytes.length);
    pt_text verdict = {0};
    pt_text_printf(&verdict, "%s: %s", error.path, error.message);
    const char *found = pt_failed(&error) ? pt_text_string(&verdict) : "accepted";
    if (!strstr(found, expected) || pt_failed(&error) == (strcmp(expected, "accepted") == 0))
        fail_msg("%s: expected \"%s\", found \"%s\"", path, expected, found);
    pt_text_free(&verdict);
    fuzz_input_free(&input);
    pt_text_free(&bytes);
}

static void every_case_gets_its_verdict(void **state)
{
    const glob_t *cases = *state;
    for (size_t i = 0; i < cases->gl_pathc; i++)
        replay_case(cases->gl_pathv[i]);
}

static int replay_cases(void)
{
    char pattern[256];
    snprintf(pattern, sizeof pattern, "tests/fuzz/cases/%s/*", target_name);
    glob_t cases = {0};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_case_gets_its_verdict, &cases)};
    bool has_cases = glob(pattern, 0, NULL, &cases) == 0;
    int failures = has_cases ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
    globfree(&cases);
    return failures;
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *slash = strrchr(argv[0], '/');
    target_name = (slash ? slash + 1 : argv[0]) + strlen("test_");
    fuzz_require(pt_is_folder("tests/fuzz/cases"), "run this from the project's root");
    fuzz_sandbox_open(argv[0]);
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_seed_is_accepted)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return failures + replay_cases();
}
