#include "analysis/significance.h"

#include "analysis/maths.h"

#include <math.h>
#include <stdlib.h>

/* A standard normal value is below this four times in five. */
#define Z80 0.8416212335729143

double pt_share_p_value(const pt_share_test *test)
{
    double expected = test->expected;
    double gap = fabs(test->seen - expected) - 0.5 / test->trials;
    if (gap <= 0)
        return 1;
    double seen = expected + copysign(gap, test->seen - expected);
    double divergence =
        seen * pt_log(seen / expected) + (1 - seen) * pt_log((1 - seen) / (1 - expected));
    return pt_normal_tails(sqrt(fmax(2 * test->trials * divergence, 0)));
}

double pt_share_detectable_gap(const pt_share_test *test, double level, double least_gap)
{
    enum { HALVINGS = 40 };

    /* A gap towards one half is the harder to see, since shares vary most there. */
    pt_share_test probe = {.expected = fmin(test->expected, 1 - test->expected),
                           .trials = test->trials};
    double missed = fmin(probe.expected + least_gap, 1);
    double found = 1;
    for (int i = 0; i < HALVINGS; i++) {
        probe.seen = (missed + found) / 2;
        if (pt_share_p_value(&probe) <= level)
            found = probe.seen;
        else
            missed = probe.seen;
    }
    return pt_wilson(found, probe.trials, Z80).high - probe.expected;
}

double pt_lots_p_value(double gap, pt_lot_spread spread)
{
    if (spread.squares == 0)
        return gap == 0 ? 1 : 0;
    return pt_student_tails(gap / sqrt(pt_lots_variance(spread)), spread.lots - 1);
}

static int ascending(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double pt_holm_threshold(double *p_values, int count, double level)
{
    qsort(p_values, (size_t)count, sizeof *p_values, ascending);
    double threshold = -1;
    for (int i = 0; i < count && p_values[i] <= level / (count - i); i++)
        threshold = p_values[i];
    return threshold;
}
