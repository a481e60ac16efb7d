/* Tests of whether a share is further from what was expected than luck explains. */
#ifndef PT_ANALYSIS_SIGNIFICANCE_H
#define PT_ANALYSIS_SIGNIFICANCE_H

#include "analysis/intervals.h"

typedef struct {
    double seen;
    double expected; /* above 0 and below 1 */
    double trials;   /* how many independent ones would be as noisy; need not be whole */
} pt_share_test;

/* Two-sided, by the likelihood ratio with a continuity correction. Unlike a normal approximation,
 * that holds in the far tails of few games, where corrected thresholds lie. */
double pt_share_p_value(const pt_share_test *test);

/* The smallest true gap that is found four times in five, when finding it takes a p-value of at
 * most `level` and a gap seen of at least `least_gap`. */
double pt_share_detectable_gap(const pt_share_test *test, double level, double least_gap);

/* Two-sided, by Student's t, for a gap whose variance comes from lots. */
double pt_lots_p_value(double gap, pt_lot_spread spread);

/* Holm's procedure: the p-values at or below the result are significant, and the chance that any of
 * them is a false alarm is at most `level`. Sorts `p_values`. */
double pt_holm_threshold(double *p_values, int count, double level);

/* The least gap in a rate that matters: the one asked for, or 1 point if that is 0. */
static inline double pt_least_effect(double asked)
{
    return asked > 0 ? asked : 0.01;
}

#endif
