#include "analysis/experiments/paired.h"

#include "tests/support/testing.h"

#include <math.h>

typedef struct {
    int games, base, spread, touched;
    double delta, error, unpaired_error, reach, p_value;
} reference;

static const reference references[] = {
#include "tests/analysis/experiments/paired_reference.inc"
};

/* The generator and the games of paired_reference.py. */
static int draw(uint64_t *luck, int bound)
{
    *luck = *luck * 48271 % 2147483647;
    return (int)(*luck % (uint64_t)bound);
}

static pt_measurement draw_seats(uint64_t *luck, const reference *known)
{
    pt_measurement seats = {.seats = draw(luck, 3)};
    for (int i = 0; i < seats.seats; i++)
        seats.total += known->base + draw(luck, known->spread);
    return seats;
}

static void assert_near(double actual, double expected, double share)
{
    if (!(fabs(actual - expected) <= share * fabs(expected)))
        fail_msg("found %.10g, expected %.10g", actual, expected);
}

static void agrees_with_a_clustered_regression(void **state)
{
    (void)state;
    for (const reference *known = references; known < references + PT_COUNT(references); known++) {
        pt_paired_sums sums = {0};
        uint64_t luck = 1;
        for (int game = 0; game < known->games; game++) {
            pt_measurement before = draw_seats(&luck, known);
            bool is_touched = draw(&luck, 100) < known->touched;
            pt_paired_add(&sums, before, is_touched ? draw_seats(&luck, known) : before);
        }
        pt_difference found = pt_paired_difference(&sums, 1);
        assert_near(found.delta.value, known->delta, 1e-7);
        assert_near(found.error, known->error, 1e-7);
        assert_near(found.unpaired_error, known->unpaired_error, 1e-7);
        assert_near(found.delta.high - found.delta.value, known->reach, 1e-3);
        assert_near(found.delta.value - found.delta.low, known->reach, 1e-3);
        assert_near(found.p_value, known->p_value, 1e-6);
    }
}

static pt_difference after_games(int games, int gains)
{
    pt_paired_sums sums = {0};
    for (int game = 0; game < games; game++)
        pt_paired_add(&sums, (pt_measurement){1, 0},
                      (pt_measurement){1, game < gains ? PT_WIN : 0});
    return pt_paired_difference(&sums, PT_WIN);
}

/* If each changed game is as likely a loss as a gain, k gains in a row have a two-sided chance of
 * 2 / 2^k. At any level up to 5%, a lower p-value would raise too many false alarms. */
static void few_changed_games_prove_no_more_than_a_sign_test(void **state)
{
    (void)state;
    for (int gains = 2; gains <= 30; gains++) {
        double least = fmin(ldexp(2, -gains), 0.05);
        assert_true(after_games(gains, gains).p_value >= least);
        assert_true(after_games(10000, gains).p_value >= least);
    }
    assert_true(after_games(10000, 30).p_value < 1e-6);
}

static void what_the_games_cannot_give_is_unknown(void **state)
{
    (void)state;
    assert_true(after_games(1, 1).delta.value == 1);
    assert_true(isnan(after_games(1, 1).delta.low));
    pt_paired_sums sums = {0};
    pt_paired_add(&sums, (pt_measurement){0}, (pt_measurement){1, 5});
    assert_true(isnan(pt_paired_difference(&sums, 1).delta.value));
}

static void finds_the_quantiles_of_the_normal_table(void **state)
{
    (void)state;
    assert_near(pt_normal_reach(0.05), 1.959964, 1e-6);
    assert_near(pt_normal_reach(0.001), 3.290527, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_clustered_regression),
        cmocka_unit_test(few_changed_games_prove_no_more_than_a_sign_test),
        cmocka_unit_test(what_the_games_cannot_give_is_unknown),
        cmocka_unit_test(finds_the_quantiles_of_the_normal_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
