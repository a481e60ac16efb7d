#include "agents/random.h"
#include "tests/support/testing.h"

static void it_is_even_and_needs_no_knowledge(void **unused)
{
    (void)unused;
    int counts[7] = {0};
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_decision decision = {.count = PT_COUNT(counts), .rng = &rng};
    for (int i = 0; i < 70000; i++) {
        int choice = pt_random_agent.choose(NULL, &decision);
        assert_in_range(choice, 0, PT_COUNT(counts) - 1);
        counts[choice]++;
    }
    /* The 99.9th percentile at 6 degrees of freedom. */
    assert_true(chi_square_of_even_counts(counts, PT_COUNT(counts)) < 22.46);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_even_and_needs_no_knowledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
