#include "analysis/checks/requirement.h"

#include "analysis/maths.h"
#include "tests/support/testing.h"

static const pt_band fair = {0.2, 0.3, true};

static void the_whole_interval_decides(void **state)
{
    (void)state;
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.25, 0.2, 0.3}), PT_BAND_INSIDE);
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.25, 0.19, 0.29}), PT_BAND_UNDECIDED);
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.35, 0.3, 0.4}), PT_BAND_UNDECIDED);
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.35, 0.31, 0.4}), PT_BAND_OUTSIDE);
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.1, 0.05, 0.19}), PT_BAND_OUTSIDE);
    assert_int_equal(pt_band_judge(fair, (pt_estimate){0.25, NAN, NAN}), PT_BAND_UNDECIDED);
    assert_int_equal(pt_band_judge(fair, PT_UNKNOWN), PT_BAND_UNSEEN);
}

static pt_band_verdict verdict_after(pt_band band, double rate, double games)
{
    return pt_band_judge(band, pt_wilson(rate, games, PT_Z95));
}

static void a_steady_rate_is_settled_then_and_not_much_sooner(void **state)
{
    (void)state;
    const struct {
        pt_band band;
        double rate;
        pt_band_verdict verdict;
    } cases[] = {
        {fair, 0.25, PT_BAND_INSIDE},         {fair, 0.21, PT_BAND_INSIDE},
        {fair, 0.32, PT_BAND_OUTSIDE},        {fair, 0.18, PT_BAND_OUTSIDE},
        {{0, 0.01, true}, 0, PT_BAND_INSIDE}, {{-INFINITY, 0.01, true}, 0.005, PT_BAND_INSIDE},
        {{0.99, 1, true}, 1, PT_BAND_INSIDE},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_band band = cases[i].band;
        double rate = cases[i].rate;
        double needed = (double)pt_band_games_needed(band, pt_wilson(rate, 50, PT_Z95), 50);
        assert_int_equal(verdict_after(band, rate, needed), cases[i].verdict);
        assert_int_equal(verdict_after(band, rate, 0.9 * needed), PT_BAND_UNDECIDED);
    }
}

static void a_mean_takes_four_times_the_games_for_half_the_width(void **state)
{
    (void)state;
    pt_band band = {.low = -INFINITY, .high = 41};
    assert_int_equal(pt_band_games_needed(band, (pt_estimate){40, 38, 42}, 100), 400);
    assert_int_equal(pt_band_games_needed(band, (pt_estimate){41, 39, 43}, 100), 0);
    assert_int_equal(pt_band_games_needed(band, (pt_estimate){40, NAN, NAN}, 1), 0);
}

/* Of 1,000 fresh runs of a seat that truly wins 28%. */
static int runs_that_pass(uint64_t games, pt_rng *rng)
{
    int passes = 0;
    for (int run = 0; run < 1000; run++) {
        uint64_t wins = 0;
        for (uint64_t game = 0; game < games; game++)
            wins += pt_rng_below(rng, 100) < 28;
        passes += pt_band_judge(fair, pt_estimate_share(wins, games, games)) == PT_BAND_INSIDE;
    }
    return passes;
}

/* At the estimate, the true rate is 1.96 standard errors from the end, so half of all runs pass.
 * At twice that it is 2.77, and the normal distribution has 79% below 2.77 - 1.96. */
static void half_of_fresh_runs_pass_at_the_estimate_and_most_at_twice_it(void **state)
{
    (void)state;
    pt_rng rng = pt_rng_stream(1, 1);
    uint64_t needed = pt_band_games_needed(fair, pt_estimate_share(56, 200, 200), 200);
    assert_in_range(runs_that_pass(needed, &rng), 450, 570);
    assert_in_range(runs_that_pass(2 * needed, &rng), 750, 850);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_interval_decides),
        cmocka_unit_test(a_steady_rate_is_settled_then_and_not_much_sooner),
        cmocka_unit_test(a_mean_takes_four_times_the_games_for_half_the_width),
        cmocka_unit_test(half_of_fresh_runs_pass_at_the_estimate_and_most_at_twice_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
