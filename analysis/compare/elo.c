#include "analysis/compare/elo.h"

#include "analysis/maths.h"

#include <math.h>

/* The chance beyond each end of an interval. */
static const double tail = 0.025;

/* From here on, Student's interval and the normal one differ by under 1%. */
static const double many_pairs = 250;

double pt_elo_of_score(double score)
{
    return 400 / M_LN10 * pt_log(score / (1 - score));
}

double pt_score_of_elo(double elo)
{
    return 1 / (1 + pt_exp(-elo * M_LN10 / 400));
}

static double reach_of_spread(const pt_pair_scores *scores)
{
    if (scores->pairs >= many_pairs)
        return PT_Z95 * sqrt(scores->variance / scores->pairs);
    if (scores->pairs < 2)
        return 1;
    double freedom = scores->pairs - 1;
    return pt_student_95((uint64_t)freedom) * sqrt(scores->variance / freedom);
}

pt_estimate pt_score_estimate(const pt_pair_scores *scores)
{
    /* The spread says nothing of results that never came up. This share of all pairs could be
     * clean losses, or clean wins, and yet have been missed. */
    double unseen = 1 - pt_exp(pt_log(tail) / scores->pairs);
    double reach = reach_of_spread(scores);
    double mean = scores->mean;
    return (pt_estimate){
        .value = mean,
        .low = fmax(mean - fmax(reach, unseen * mean), 0),
        .high = fmin(mean + fmax(reach, unseen * (1 - mean)), 1),
    };
}

static double keep_off_ends(double score, double margin)
{
    return fmin(fmax(score, margin), 1 - margin);
}

pt_estimate pt_finite_score_estimate(const pt_pair_scores *scores)
{
    /* A clean sweep is rated as if one game had been drawn, and its interval ends where even that
     * draw would have been a surprise. */
    double one_draw = 0.25 / scores->pairs;
    pt_estimate score = pt_score_estimate(scores);
    return (pt_estimate){
        .value = keep_off_ends(score.value, one_draw),
        .low = keep_off_ends(score.low, tail * one_draw),
        .high = keep_off_ends(score.high, tail * one_draw),
    };
}

pt_estimate pt_elo_estimate(const pt_pair_scores *scores)
{
    pt_estimate score = pt_finite_score_estimate(scores);
    return (pt_estimate){pt_elo_of_score(score.value), pt_elo_of_score(score.low),
                         pt_elo_of_score(score.high)};
}

double pt_chance_stronger(const pt_pair_scores *scores)
{
    pt_estimate score = pt_score_estimate(scores);
    double lead = score.value - 0.5;
    double reach = lead > 0 ? score.value - score.low : score.high - score.value;
    double doubt = pt_normal_tails(PT_Z95 * lead / fmax(reach, reach_of_spread(scores))) / 2;
    return lead > 0 ? 1 - doubt : doubt;
}

/* Student's t by Wallace's transformation to a normal value. */
static double p_value_of_spread(const pt_pair_scores *scores)
{
    double lead = scores->mean - 0.5;
    if (scores->variance <= 0)
        return 0;
    double squared_z = (scores->pairs - 1.5) * pt_log(1 + lead * lead / scores->variance);
    return pt_normal_tails(sqrt(squared_z));
}

double pt_lead_p_value(const pt_pair_scores *scores)
{
    /* As in the interval, clean losses that never came up might cancel the lead. */
    double best = fmax(scores->mean, 1 - scores->mean);
    double unseen = 2 * pt_exp(fmax(scores->pairs * pt_log(0.5 / best), -700));
    return fmin(fmax(p_value_of_spread(scores), unseen), 1);
}
