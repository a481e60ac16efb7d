/* Expected values are SciPy's (norm, t, binom, binomtest), NumPy's percentile, or worked by hand.
 */
#include "analysis/lengths.h"
#include "analysis/maths.h"
#include "analysis/significance.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void log_agrees_with_libm(void **unused)
{
    (void)unused;
    for (int power = -300; power <= 300; power++) {
        double x = pow(1.37, power);
        assert_near(pt_log(x), log(x), 1e-14 * fmax(1, fabs(log(x))));
    }
}

static void normal_tails_agree_with_libm(void **unused)
{
    (void)unused;
    for (int step = -1000; step <= 1000; step++)
        assert_near(pt_normal_tails(step / 100.0), erfc(abs(step) / 100.0 / sqrt(2)), 1e-14);
    assert_near(pt_normal_tails(PT_Z95), 0.05, 1e-14);
}

static void student_quantiles_are_scipys(void **unused)
{
    (void)unused;
    assert_near(pt_student_95(1), 12.706204736, 1e-6);
    assert_near(pt_student_95(4), 2.776445105, 1e-6);
    assert_near(pt_student_95(5), 2.570581837, 1e-3);
    assert_near(pt_student_95(10), 2.228138852, 1e-4);
    assert_near(pt_student_95(1000), 1.962339081, 1e-8);
}

static void assert_estimate(pt_estimate estimate, double value, double low, double high)
{
    assert_near(estimate.value, value, 1e-7);
    assert_near(estimate.low, low, 1e-7);
    assert_near(estimate.high, high, 1e-7);
}

static void shares_get_wilsons_interval(void **unused)
{
    (void)unused;
    assert_estimate(pt_estimate_share(81, 263, 263), 81.0 / 263, 0.25528852, 0.36620958);
    assert_estimate(pt_estimate_share(1, 29, 29), 1.0 / 29, 0.00611321, 0.17175522);
    assert_estimate(pt_estimate_share(0, 20, 20), 0, 0, 0.16112516);
    assert_estimate(pt_estimate_share(1, 1, 1), 1, 0.20654931, 1);
}

/* `won` of the games give these seats `wins` in all, and the others nothing. */
static pt_sums sums_of(int games, int seats, int won, int wins)
{
    pt_sums sums = {0};
    for (int game = 0; game < games; game++)
        pt_sums_add(&sums, seats, game < won ? wins : 0);
    return sums;
}

static void one_seat_a_game_gives_plain_wilson(void **unused)
{
    (void)unused;
    pt_sums sums = sums_of(100, 1, 30, PT_WIN);
    assert_estimate(pt_estimate_win_rate(&sums, true), 0.3, 0.21894885, 0.39584855);
}

static void a_team_that_wins_together_counts_once(void **unused)
{
    (void)unused;
    pt_sums sums = sums_of(100, 3, 30, 3 * PT_WIN);
    assert_estimate(pt_estimate_win_rate(&sums, false), 0.3, 0.21894885, 0.39584855);
}

static void an_agent_in_every_seat_has_its_share_of_finished_games(void **unused)
{
    (void)unused;
    pt_sums most = sums_of(10000, 4, 9991, PT_WIN);
    assert_estimate(pt_estimate_win_rate(&most, true), 0.9991 / 4, 0.99829027 / 4, 0.99952642 / 4);
    pt_sums all = sums_of(100, 4, 100, PT_WIN);
    assert_estimate(pt_estimate_win_rate(&all, true), 0.25, 0.96300650 / 4, 0.25);
    pt_sums one = sums_of(1, 4, 1, PT_WIN);
    assert_estimate(pt_estimate_win_rate(&one, true), 0.25, 0.20654931 / 4, 0.25);
}

static void games_that_look_alike_leave_some_doubt(void **unused)
{
    (void)unused;
    /* An outcome with a chance of 3 in 100 may well go unseen, and would move the rate by 0.015. */
    pt_sums halves = sums_of(100, 1, 100, PT_WIN / 2);
    pt_estimate rate = pt_estimate_win_rate(&halves, true);
    assert_near(rate.high, 0.52, 0.005);
    assert_near(rate.low, 0.48, 0.005);
}

static void a_varying_number_of_seats_sets_no_ceiling(void **unused)
{
    (void)unused;
    pt_sums sums = {0};
    for (int game = 0; game < 100; game++)
        pt_sums_add(&sums, 1 + game % 2, PT_WIN);
    /* Each residual is 1/3, so the standard error is sqrt(100 / 9) / 150. */
    pt_estimate rate = pt_estimate_win_rate(&sums, true);
    assert_near(rate.value, 2.0 / 3, 1e-12);
    assert_near(rate.high, 2.0 / 3 + PT_Z95 / 45, 0.005);
}

static void means_get_students_interval_on_games(void **unused)
{
    (void)unused;
    static const int values[] = {3, 7, 7, 12, 20, 41};
    static const int64_t offsets[] = {0, -100, INT_MAX - 41};
    for (int i = 0; i < PT_COUNT(offsets); i++) {
        /* Twelve seats that agree are no more evidence than one. */
        pt_sums sums = {0};
        for (int game = 0; game < PT_COUNT(values); game++)
            pt_sums_add(&sums, 12, 12 * (values[game] + offsets[i]));
        pt_estimate mean = pt_estimate_mean(&sums);
        assert_near(mean.value - (double)offsets[i], 15, 1e-6);
        assert_near(mean.low - (double)offsets[i], 0.2929167, 0.01);
        assert_near(mean.high - (double)offsets[i], 29.7070833, 0.01);
    }
    pt_sums one = sums_of(1, 2, 1, 9);
    assert_near(pt_estimate_mean(&one).value, 4.5, 0);
    assert_true(isnan(pt_estimate_mean(&one).low));
}

static void p_values_are_near_the_exact_binomial_in_far_tails(void **unused)
{
    (void)unused;
    static const struct {
        double wins, games, fair, exact;
    } cases[] = {
        {40, 100, 0.25, 0.00137318},     {12, 100, 0.25, 0.00205488},    {6, 10, 0.25, 0.03945541},
        {2650, 10000, 0.25, 0.00059870}, {15, 60, 1.0 / 12, 0.00018333},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_share_test test = {cases[i].wins / cases[i].games, cases[i].fair, cases[i].games};
        assert_near(pt_share_p_value(&test) / cases[i].exact, 1, 0.25);
    }
    assert_near(pt_share_p_value(&(pt_share_test){0.25, 0.25, 100}), 1, 0);
}

static void the_detectable_gap_matches_the_textbook_for_many_games(void **unused)
{
    (void)unused;
    pt_share_test test = {.expected = 0.5, .trials = 1e6};
    assert_near(pt_share_detectable_gap(&test, 0.05, 0), (1.95996 + 0.84162) * 0.0005, 2e-6);
    assert_near(pt_share_detectable_gap(&test, 0.05, 0.01), 0.01 + 0.84162 * 0.0005, 2e-6);
}

static void holm_steps_down_and_stops_at_the_first_failure(void **unused)
{
    (void)unused;
    /* The bars for four tests are 0.0125, 0.0167, 0.025 and 0.05. */
    assert_near(pt_holm_threshold((double[]){0.04, 0.016, 0.01, 0.03}, 4, 0.05), 0.016, 0);
    assert_near(pt_holm_threshold((double[]){0.04, 0.016, 0.01, 0.02}, 4, 0.05), 0.04, 0);
    assert_true(pt_holm_threshold((double[]){0.013, 0.013, 0.013, 0.013}, 4, 0.05) < 0);
}

static pt_spread spread_of(const int *rounds, int count)
{
    pt_lengths *lengths = test_calloc(1, sizeof *lengths);
    for (int i = count - 1; i >= 0; i--)
        pt_lengths_add(lengths, (uint64_t)i + 1, rounds[i]);
    pt_spread spread = pt_lengths_spread(lengths);
    test_free(lengths);

    uint64_t games = 0;
    for (int i = 0; i < spread.bin_count; i++) {
        games += spread.bins[i].games;
        assert_true(spread.bins[i].from <= spread.bins[i].to);
        assert_true(i == 0 || spread.bins[i].from == spread.bins[i - 1].to + 1);
    }
    assert_int_equal(games, count);
    assert_true(spread.bins[0].from <= spread.shortest);
    assert_int_equal(spread.bins[spread.bin_count - 1].to, spread.longest);
    return spread;
}

static void percentiles_are_numpys(void **unused)
{
    (void)unused;
    pt_spread spread = spread_of((int[]){7, 41, 3, 20, 7, 12}, 6);
    assert_near(spread.p5, 4, 1e-12);
    assert_near(spread.p25, 7, 1e-12);
    assert_near(spread.median, 9.5, 1e-12);
    assert_near(spread.p75, 18, 1e-12);
    assert_near(spread.p95, 35.75, 1e-12);
    assert_int_equal(spread.shortest, 3);
    assert_int_equal(spread.longest_game, 2);
    assert_int_equal(spread_of((int[]){1, 9, 9, 2}, 4).longest_game, 2);
}

static void very_long_games_are_placed_to_within_a_bucket(void **unused)
{
    (void)unused;
    static const int lengths[] = {4095, 4096, 5001, 123456, 987654321, INT_MAX - 1};
    for (int i = 0; i < PT_COUNT(lengths); i++) {
        pt_spread spread = spread_of((int[]){0, lengths[i], INT_MAX}, 3);
        assert_near(spread.median, lengths[i] * 0.998, lengths[i] * 0.00201);
        assert_near(spread_of(&lengths[i], 1).median, lengths[i], 0);
    }
}

static void games_at_the_limit_go_into_a_tail_bin(void **unused)
{
    (void)unused;
    int rounds[1000];
    for (int i = 0; i < PT_COUNT(rounds); i++)
        rounds[i] = i < 5 ? 100000 : 20 + i % 20;
    pt_spread spread = spread_of(rounds, PT_COUNT(rounds));
    assert_true(spread.has_tail);
    assert_int_equal(spread.bin_count, 21);
    assert_int_equal(spread.bins[19].games, 50);
    assert_int_equal(spread.bins[20].from, 40);
    assert_int_equal(spread.bins[20].games, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(log_agrees_with_libm),
        cmocka_unit_test(normal_tails_agree_with_libm),
        cmocka_unit_test(student_quantiles_are_scipys),
        cmocka_unit_test(shares_get_wilsons_interval),
        cmocka_unit_test(one_seat_a_game_gives_plain_wilson),
        cmocka_unit_test(a_team_that_wins_together_counts_once),
        cmocka_unit_test(an_agent_in_every_seat_has_its_share_of_finished_games),
        cmocka_unit_test(games_that_look_alike_leave_some_doubt),
        cmocka_unit_test(a_varying_number_of_seats_sets_no_ceiling),
        cmocka_unit_test(means_get_students_interval_on_games),
        cmocka_unit_test(p_values_are_near_the_exact_binomial_in_far_tails),
        cmocka_unit_test(the_detectable_gap_matches_the_textbook_for_many_games),
        cmocka_unit_test(holm_steps_down_and_stops_at_the_first_failure),
        cmocka_unit_test(percentiles_are_numpys),
        cmocka_unit_test(very_long_games_are_placed_to_within_a_bucket),
        cmocka_unit_test(games_at_the_limit_go_into_a_tail_bin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
