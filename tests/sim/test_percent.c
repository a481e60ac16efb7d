#include "sim/cli/percent.h"

#include "tests/support/testing.h"

#include <string.h>

static double parse(const char *text)
{
    pt_error error = {0};
    double fraction = -1;
    assert_true(pt_parse_percent(text, 0.0001, 0.5, &fraction, &error));
    return fraction;
}

static void assert_bad_percent(const char *text, const char *part)
{
    pt_error error = {0};
    double fraction = -1;
    assert_false(pt_parse_percent(text, 0.0001, 0.5, &fraction, &error));
    assert_non_null(strstr(error.message, part));
    assert_true(fraction == -1);
}

static void both_spellings_give_the_same_bits(void **state)
{
    (void)state;
    assert_true(parse("0.5%") == 0.005 && parse("0.005") == 0.005 && parse("5e-3") == 0.005);
    assert_true(parse(".5 %") == 0.005 && parse("50%") == 0.5 && parse("0.01%") == 0.0001);
    /* 0.7 / 100 is not the nearest double to 0.007. */
    assert_true(parse("0.7%") == 0.007);
}

static void a_bare_number_that_may_be_a_percentage_is_refused(void **state)
{
    (void)state;
    assert_bad_percent("0.5", "could mean 0.5% or 50%");
    assert_bad_percent("0.1", "could mean 0.1% or 10%");
    assert_bad_percent("2", "write 2% or 0.02");
}

static void other_text_is_refused(void **state)
{
    (void)state;
    const char *texts[] = {"",    "%",   "0",    "-1%", "51%",  "0,5%", "1%%",
                           "nan", "inf", "0x1%", "1 2", "1..%", "200",  "1e999"};
    for (int i = 0; i < PT_COUNT(texts); i++)
        assert_bad_percent(texts[i], "expected 0.01% to 50%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_spellings_give_the_same_bits),
        cmocka_unit_test(a_bare_number_that_may_be_a_percentage_is_refused),
        cmocka_unit_test(other_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
