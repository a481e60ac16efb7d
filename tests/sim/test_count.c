#include "sim/load/count.h"

#include "tests/support/testing.h"

static void reads_each_spelling(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint64_t count;
    } cases[] = {
        {"0", 0},
        {"007", 7},
        {"10_000", 10000},
        {"10k", 10000},
        {"10K", 10000},
        {"1.5k", 1500},
        {"2M", 2000000},
        {"1e6", 1000000},
        {"1E+3", 1000},
        {"2.5e3", 2500},
        {"3.0", 3},
        {"1.250k", 1250},
        {"1_000k", 1000000},
        {"18446744073709551615", UINT64_MAX},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        uint64_t count = 1;
        assert_true(pt_parse_count(cases[i].text, &count));
        assert_int_equal(count, cases[i].count);
    }
}

static void refuses_what_is_no_count(void **state)
{
    (void)state;
    const char *const *cases =
        PT_WORDS("", "-5", "+5", "10x", "k", "1.5", "1.", ".5k", "10.000", "10,000", "1__0", "_1",
                 "1_", "1e", "1e-3", "1e3k", "10kk", "0x10", " 1", "1.0005k",
                 "18446744073709551616", "2e19", "1e99999999999999999999", "18446744073709552k");
    for (; *cases; cases++) {
        uint64_t count = 0;
        if (pt_parse_count(*cases, &count))
            fail_msg("\"%s\" was taken for a count", *cases);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_spelling),
        cmocka_unit_test(refuses_what_is_no_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
