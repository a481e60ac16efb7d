#include "analysis/compare/ratings.h"

#include <math.h>

enum { MOST_STEPS = 200 };

/* In Elo. Far from the fit, a full Newton step overshoots. */
static const double longest_step = 150;
static const double settled_step = 1e-7;

/* A score for each pairing, and the ratings that fit them. */
typedef struct {
    double scores[PT_MAX_PAIRINGS];
    double elo[PT_MAX_RIVALS];
} model;

/* Solves in place, leaving the answer in `vector`. A positive definite matrix needs no pivoting. */
static void solve(double matrix[][PT_MAX_RIVALS], double *vector, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        for (int row = 0; row < size; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = pivot; column < size; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
            vector[row] -= factor * vector[pivot];
        }
    }
    for (int row = 0; row < size; row++)
        vector[row] /= matrix[row][row];
}

/* Newton's step towards ratings at which each agent's expected score is what it scored. Only gaps
 * matter, so the last agent stays where it is. */
static void find_step(const pt_schedule *schedule, const model *fit, double *step)
{
    double slopes[PT_MAX_RIVALS][PT_MAX_RIVALS] = {{0}};
    for (int i = 0; i < pt_schedule_pairings(schedule); i++) {
        pt_pairing pairing = pt_schedule_pairing(schedule, i);
        double expected = pt_score_of_elo(fit->elo[pairing.first] - fit->elo[pairing.second]);
        double slope = expected * (1 - expected) * M_LN10 / 400;
        step[pairing.first] += fit->scores[i] - expected;
        step[pairing.second] -= fit->scores[i] - expected;
        slopes[pairing.first][pairing.first] += slope;
        slopes[pairing.second][pairing.second] += slope;
        slopes[pairing.first][pairing.second] -= slope;
        slopes[pairing.second][pairing.first] -= slope;
    }
    solve(slopes, step, schedule->agents - 1);
    step[schedule->agents - 1] = 0;
}

/* Starts from the ratings that `fit` has, which average 0 before and after. */
static void refit(const pt_schedule *schedule, model *fit)
{
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        double step[PT_MAX_RIVALS] = {0};
        find_step(schedule, fit, step);
        double length = 0;
        double mean = 0;
        for (int agent = 0; agent < schedule->agents; agent++) {
            length = fmax(length, fabs(step[agent]));
            mean += step[agent] / schedule->agents;
        }
        if (length < settled_step)
            return;
        for (int agent = 0; agent < schedule->agents; agent++)
            fit->elo[agent] += (step[agent] - mean) * fmin(longest_step / length, 1);
    }
}

/* The best fit, and the ratings if one pairing's score were at an end of its interval. */
typedef struct {
    const pt_cross_table *table;
    int pairings;
    model best;
    pt_estimate scores[PT_MAX_PAIRINGS];
    double if_low[PT_MAX_PAIRINGS][PT_MAX_RIVALS];
    double if_high[PT_MAX_PAIRINGS][PT_MAX_RIVALS];
} sensitivity;

static void rate_if(const sensitivity *study, int pairing, double score, double *elo)
{
    model moved = study->best;
    moved.scores[pairing] = score;
    refit(&study->table->schedule, &moved);
    for (int agent = 0; agent < PT_MAX_RIVALS; agent++)
        elo[agent] = moved.elo[agent];
}

/* How one pairing can move a rating in some direction. */
typedef struct {
    double score; /* the end of its interval that does so */
    double sign;  /* 1 if that is the high end, and -1 if the low */
    double shift; /* in the rating; not negative */
} lever;

static lever lever_of(const sensitivity *study, int pairing, int agent, double direction)
{
    double by_low = direction * (study->if_low[pairing][agent] - study->best.elo[agent]);
    double by_high = direction * (study->if_high[pairing][agent] - study->best.elo[agent]);
    if (by_high > by_low)
        return (lever){study->scores[pairing].high, 1, fmax(by_high, 0)};
    return (lever){study->scores[pairing].low, -1, fmax(by_low, 0)};
}

/* A pairing that never varied has shown no correlation, so the worst is assumed. */
static double correlation(const pt_cross_table *table, const lever *levers, int a, int b)
{
    double spread = sqrt(table->covariance[a][a] * table->covariance[b][b]);
    return spread > 0 ? levers[a].sign * levers[b].sign * table->covariance[a][b] / spread : 1;
}

/* Moves all scores at once, each by its part in the rating's joint error, and fits again. With many
 * blocks this is the cluster-robust interval. With few, or with a clean sweep, it keeps the skew
 * and the width of the pairings' own intervals, which a linear formula would lose. */
static double limit_of(const sensitivity *study, int agent, double direction)
{
    lever levers[PT_MAX_PAIRINGS] = {{0}};
    for (int i = 0; i < study->pairings; i++)
        levers[i] = lever_of(study, i, agent, direction);
    double parts[PT_MAX_PAIRINGS] = {0};
    double variance = 0;
    for (int i = 0; i < study->pairings; i++) {
        for (int other = 0; other < study->pairings; other++)
            parts[i] += correlation(study->table, levers, i, other) * levers[other].shift;
        variance += parts[i] * levers[i].shift;
    }
    model moved = study->best;
    for (int i = 0; i < study->pairings && variance > 0; i++) {
        double part = fmin(parts[i] / sqrt(variance), 1);
        double score = moved.scores[i] + part * (levers[i].score - moved.scores[i]);
        moved.scores[i] = fmin(fmax(score, study->scores[i].low), study->scores[i].high);
    }
    refit(&study->table->schedule, &moved);
    return moved.elo[agent];
}

void pt_ratings_fit(const pt_cross_table *table, pt_estimate *ratings)
{
    sensitivity study = {.table = table, .pairings = pt_schedule_pairings(&table->schedule)};
    for (int i = 0; i < study.pairings; i++) {
        study.scores[i] = pt_finite_score_estimate(&table->scores[i]);
        study.best.scores[i] = study.scores[i].value;
    }
    refit(&table->schedule, &study.best);
    for (int i = 0; i < study.pairings; i++) {
        rate_if(&study, i, study.scores[i].low, study.if_low[i]);
        rate_if(&study, i, study.scores[i].high, study.if_high[i]);
    }
    for (int agent = 0; agent < table->schedule.agents; agent++)
        ratings[agent] = (pt_estimate){study.best.elo[agent], limit_of(&study, agent, -1),
                                       limit_of(&study, agent, 1)};
}

int pt_significant_lead(const pt_pair_scores *scores, int pairings)
{
    if (scores->pairs < PT_LEAST_PAIRS)
        return 0;
    /* Bonferroni's correction. A lone pairing goes by its interval, so that the two always agree.
     */
    if (pairings > 1 && pt_lead_p_value(scores) * pairings > 0.05)
        return 0;
    pt_estimate score = pt_score_estimate(scores);
    return (score.low > 0.5) - (score.high < 0.5);
}

/* A breadth-first search. `beaten` has, for each agent, a bit for each that it beats. */
static int cycle_through(const uint32_t *beaten, int start, int *cycle)
{
    int queue[PT_MAX_RIVALS] = {start};
    int before[PT_MAX_RIVALS] = {0};
    int depth[PT_MAX_RIVALS] = {0};
    uint32_t seen = 1U << start;
    for (int next = 0, queued = 1; next < queued; next++) {
        int agent = queue[next];
        if (beaten[agent] >> start & 1) {
            for (int place = depth[agent], at = agent; place >= 0; place--, at = before[at])
                cycle[place] = at;
            return depth[agent] + 1;
        }
        for (uint32_t left = beaten[agent] & ~seen; left; left &= left - 1) {
            int loser = pt_lowest_bit(left);
            before[loser] = agent;
            depth[loser] = depth[agent] + 1;
            queue[queued++] = loser;
        }
        seen |= beaten[agent];
    }
    return 0;
}

int pt_find_cycle(const pt_cross_table *table, int cycle[PT_MAX_RIVALS])
{
    uint32_t beaten[PT_MAX_RIVALS] = {0};
    for (int i = 0; i < pt_schedule_pairings(&table->schedule); i++) {
        pt_pairing pairing = pt_schedule_pairing(&table->schedule, i);
        int lead = pt_significant_lead(&table->scores[i], pt_schedule_pairings(&table->schedule));
        if (lead > 0)
            beaten[pairing.first] |= 1U << pairing.second;
        else if (lead < 0)
            beaten[pairing.second] |= 1U << pairing.first;
    }
    int best_start = 0;
    int shortest = PT_MAX_RIVALS + 1;
    for (int start = 0; start < table->schedule.agents; start++) {
        int length = cycle_through(beaten, start, cycle);
        if (length > 0 && length < shortest) {
            shortest = length;
            best_start = start;
        }
    }
    return cycle_through(beaten, best_start, cycle);
}
