#include "analysis/compare/sprt.h"

#include "analysis/compare/elo.h"
#include "analysis/maths.h"

#include <math.h>
#include <stdlib.h>

enum { QUARTERS = 5, MOST_STEPS = 200 };

const char *const pt_sprt_verdict_names[] = {"undecided", "h0", "h1"};

bool pt_sprt_init(pt_sprt *test, const pt_sprt_plan *plan, int most_scores)
{
    *test = (pt_sprt){
        .plan = *plan,
        .lower = pt_log(plan->beta / (1 - plan->alpha)),
        .upper = pt_log((1 - plan->beta) / plan->alpha),
        .counts = calloc((size_t)most_scores + QUARTERS, sizeof *test->counts),
    };
    for (; test->counts && test->size < QUARTERS; test->size++)
        test->counts[test->size].score = test->size / 4.0;
    return test->counts != NULL;
}

void pt_sprt_free(pt_sprt *test)
{
    free(test->counts);
    *test = (pt_sprt){0};
}

void pt_sprt_add(pt_sprt *test, pt_score_count count)
{
    int at = 0;
    while (at < test->size && test->counts[at].score != count.score)
        at++;
    test->size = pt_max(test->size, at + 1);
    test->counts[at].score = count.score;
    test->counts[at].pairs += count.pairs;
    test->pairs += count.pairs;
}

/* A quarter that has not come up keeps a trace of weight, so that any mean stays possible. */
static double weight_of(const pt_score_count *count)
{
    return count->pairs > 0 ? (double)count->pairs : 0.001;
}

/* The likeliest distribution with a given mean divides each score's share by 1 + tilt (score -
 * mean). The tilt is the one root of a falling function, found by Newton's steps within a bracket.
 */
static double tilt_for(const pt_sprt *test, double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double tilt = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        double excess = 0;
        double slope = 0;
        for (int i = 0; i < test->size; i++) {
            double gap = test->counts[i].score - mean;
            double pull = gap / (1 + tilt * gap);
            excess += weight_of(&test->counts[i]) * pull;
            slope += weight_of(&test->counts[i]) * pull * pull;
        }
        /* This is twice the log-likelihood that is still to gain. */
        if (excess * excess / slope < 1e-12)
            break;
        if (excess > 0)
            low = tilt;
        else
            high = tilt;
        double next = tilt + excess / slope;
        tilt = next > low && next < high ? next : (low + high) / 2;
    }
    return tilt;
}

static double log_likelihood_ratio(const pt_sprt *test)
{
    double mean0 = pt_score_of_elo(test->plan.elo0);
    double mean1 = pt_score_of_elo(test->plan.elo1);
    double tilt0 = tilt_for(test, mean0);
    double tilt1 = tilt_for(test, mean1);
    double ratio = 0;
    for (int i = 0; i < test->size; i++) {
        double score = test->counts[i].score;
        double odds = (1 + tilt0 * (score - mean0)) / (1 + tilt1 * (score - mean1));
        ratio += weight_of(&test->counts[i]) * pt_log(odds);
    }
    return ratio;
}

void pt_sprt_judge(pt_sprt *test, uint64_t independent)
{
    test->llr = log_likelihood_ratio(test) * ((double)independent / (double)test->pairs);
    /* The test takes the spread of scores from the pairs, and the first few misjudge it. */
    bool enough = independent >= PT_LEAST_PAIRS;
    if (enough && test->llr >= test->upper)
        test->verdict = PT_SPRT_H1;
    else if (enough && test->llr <= test->lower)
        test->verdict = PT_SPRT_H0;
    else
        test->verdict = PT_SPRT_UNDECIDED;
}
