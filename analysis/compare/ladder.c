#include "analysis/compare/ladder.h"

#include "analysis/maths.h"

#include <math.h>

static double within_0_and_1(double value)
{
    return fmin(fmax(value, 0), 1);
}

/* Even is 0, and certain is 1. */
static double rescale(double score)
{
    return 2 * score - 1;
}

/* The least-squares line's value at the next rung is a weighted sum of the rungs so far. */
static double weight_of(int rung, int rungs)
{
    double middle = (rungs - 1) / 2.0;
    double spread = rungs * (rungs * rungs - 1) / 12.0;
    return 1.0 / rungs + (rung - middle) * (rungs - middle) / spread;
}

static double predict_next(const double *scores, int rungs)
{
    double next = 0;
    for (int rung = 0; rung < rungs; rung++)
        next += weight_of(rung, rungs) * rescale(scores[rung]);
    return next;
}

static double mean_square(const double *scores, int rungs)
{
    double sum = 0;
    for (int rung = 0; rung < rungs; rung++)
        sum += rescale(scores[rung]) * rescale(scores[rung]);
    return sum / rungs;
}

/* It rises with both of its parts, so the ends of their intervals give the ends of its own. */
static double trace_of(double next, double area)
{
    double kept = within_0_and_1(next);
    return kept + (1 - kept) * area;
}

double pt_skill_trace(const double *scores, int rungs)
{
    return trace_of(predict_next(scores, rungs), mean_square(scores, rungs));
}

/* The standard error of a rescaled score. It is taken from the score's interval, which has a width
 * even where all pairs went alike. */
static double error_of(const pt_pair_scores *scores)
{
    pt_estimate score = pt_score_estimate(scores);
    return 2 * fmax(score.high - score.value, score.value - score.low) / PT_Z95;
}

static double correlation(const pt_cross_table *table, int one, int other)
{
    if (one == other)
        return 1;
    double product = table->covariance[one][one] * table->covariance[other][other];
    return product > 0 ? table->covariance[one][other] / sqrt(product) : 0;
}

static double error_of_next(const pt_cross_table *table, int rungs)
{
    double terms[PT_MAX_RUNGS] = {0};
    for (int i = 0; i < rungs; i++)
        terms[i] = weight_of(rungs - 1 - i, rungs) * error_of(&table->scores[i]);
    double variance = 0;
    for (int i = 0; i < rungs; i++) {
        for (int other = 0; other < rungs; other++)
            variance += terms[i] * terms[other] * correlation(table, i, other);
    }
    return sqrt(fmax(variance, 0));
}

/* Noise on any rung adds to a mean square. So the low end allows for noise on all rungs at once, by
 * Fisher's approximation to the chi distribution, and the high end for noise in one direction. */
static pt_estimate estimate_area(const pt_cross_table *table, const double *scores, int rungs)
{
    double variance = 0;
    for (int i = 0; i < rungs; i++)
        variance += error_of(&table->scores[i]) * error_of(&table->scores[i]) / rungs;
    double error = sqrt(variance / rungs);
    double area = mean_square(scores, rungs);
    double low = within_0_and_1(sqrt(area) - error * (sqrt(rungs - 0.5) + PT_Z95 / M_SQRT2));
    double high = within_0_and_1(sqrt(area) + error * PT_Z95);
    return (pt_estimate){area, low * low, high * high};
}

pt_estimate pt_skill_trace_estimate(const pt_cross_table *table)
{
    int rungs = pt_schedule_pairings(&table->schedule);
    double scores[PT_MAX_RUNGS] = {0};
    for (int rung = 0; rung < rungs; rung++)
        scores[rung] = table->scores[rungs - 1 - rung].mean;
    double next = predict_next(scores, rungs);
    double reach = PT_Z95 * error_of_next(table, rungs);
    pt_estimate area = estimate_area(table, scores, rungs);
    return (pt_estimate){
        .value = pt_skill_trace(scores, rungs),
        .low = trace_of(next - reach, area.low),
        .high = trace_of(next + reach, area.high),
    };
}
