#include "engine/rng.h"
#include "tests/support/pcg_reference.h"
#include "tests/support/testing.h"

#include <stdlib.h>

/* Chance passes these with probability 0.999, at 2, 5 and 35 degrees of freedom. */
static const double CHI_SQUARE_2 = 13.82;
static const double CHI_SQUARE_5 = 20.52;
static const double CHI_SQUARE_35 = 66.62;

static void outputs_equal_pcg_randoms_bit_for_bit(void **unused)
{
    (void)unused;
    static const uint64_t numbers[] = {0, 1, 42, 54, UINT32_MAX, UINT64_C(1) << 63, UINT64_MAX};
    uint32_t expected[1000];
    for (int seed = 0; seed < PT_COUNT(numbers); seed++) {
        for (int stream = 0; stream < PT_COUNT(numbers); stream++) {
            pcg_reference_outputs(numbers[seed], numbers[stream], expected, PT_COUNT(expected));
            pt_rng rng = pt_rng_seeded(numbers[seed], numbers[stream]);
            for (int i = 0; i < PT_COUNT(expected); i++)
                assert_int_equal(pt_rng_next(&rng), expected[i]);
        }
    }
}

/* pt_mix(seed, n) is output n of SplitMix64, whose first three from seed 0 are well known. */
static void mixing_is_splitmix64(void **unused)
{
    (void)unused;
    assert_int_equal(pt_mix(0, 0), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(pt_mix(0, 1), UINT64_C(0x6e789e6aa1b965f4));
    assert_int_equal(pt_mix(0, 2), UINT64_C(0x06c45d188009454f));
}

static void small_bounds_are_uniform(void **unused)
{
    (void)unused;
    pt_rng rng = pt_rng_seeded(1, 1);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        uint32_t value = pt_rng_below(&rng, 6);
        assert_in_range(value, 0, 5);
        counts[value]++;
        assert_int_equal(pt_rng_below(&rng, 1), 0);
    }
    assert_true(chi_square_of_even_counts(counts, 6) < CHI_SQUARE_5);
}

/* With a bound of 3/4 of the range, a remainder would give the lowest third of the values half of
 * the draws, and multiplying without rejecting would give that to every third value. */
static void large_bounds_are_unbiased(void **unused)
{
    (void)unused;
    const uint32_t third = UINT32_C(1) << 30;
    pt_rng rng = pt_rng_seeded(2, 1);
    int by_third[3] = {0};
    int by_remainder[3] = {0};
    for (int i = 0; i < 30000; i++) {
        uint32_t value = pt_rng_below(&rng, 3 * third);
        assert_true(value < 3 * third);
        by_third[value / third]++;
        by_remainder[value % 3]++;
    }
    assert_true(chi_square_of_even_counts(by_third, 3) < CHI_SQUARE_2);
    assert_true(chi_square_of_even_counts(by_remainder, 3) < CHI_SQUARE_2);
}

static int first_die(uint64_t seed, uint64_t number, uint64_t purpose)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(seed, number), purpose);
    return (int)pt_rng_below(&rng, 6);
}

static void neighbouring_streams_are_independent(void **unused)
{
    (void)unused;
    int by_seed[36] = {0};
    int by_number[36] = {0};
    int by_seat[36] = {0};
    int by_purpose[36] = {0};
    for (uint64_t number = 0; number < 72000; number += 2) {
        int row = 6 * first_die(7, number, PT_PURPOSE_DICE);
        by_seed[row + first_die(8, number, PT_PURPOSE_DICE)]++;
        by_number[row + first_die(7, number + 1, PT_PURPOSE_DICE)]++;
        by_seat[row + first_die(7, number, PT_PURPOSE_DICE + 1)]++;
        by_purpose[row + first_die(7, number, PT_PURPOSE_AGENT)]++;
    }
    assert_true(chi_square_of_even_counts(by_seed, 36) < CHI_SQUARE_35);
    assert_true(chi_square_of_even_counts(by_number, 36) < CHI_SQUARE_35);
    assert_true(chi_square_of_even_counts(by_seat, 36) < CHI_SQUARE_35);
    assert_true(chi_square_of_even_counts(by_purpose, 36) < CHI_SQUARE_35);
}

static int compare_u64(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

/* Adding seed and number, say, would make game 2 of seed 1 the same as game 1 of seed 2. */
static void no_two_seeds_and_numbers_share_a_stream(void **unused)
{
    (void)unused;
    enum { SIDE = 64 };
    uint64_t increments[SIDE * SIDE];
    for (uint64_t i = 0; i < SIDE * SIDE; i++) {
        increments[i] = pt_rng_stream(pt_stream_key(i / SIDE, i % SIDE), PT_PURPOSE_DICE).increment;
        assert_int_equal(increments[i] % 2, 1);
    }
    qsort(increments, SIDE * SIDE, sizeof *increments, compare_u64);
    for (int i = 1; i < SIDE * SIDE; i++)
        assert_int_not_equal(increments[i - 1], increments[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outputs_equal_pcg_randoms_bit_for_bit),
        cmocka_unit_test(mixing_is_splitmix64),
        cmocka_unit_test(small_bounds_are_uniform),
        cmocka_unit_test(large_bounds_are_unbiased),
        cmocka_unit_test(neighbouring_streams_are_independent),
        cmocka_unit_test(no_two_seeds_and_numbers_share_a_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
