#include "analysis/factors/model.h"

#include "analysis/factors/solver.h"

#include <math.h>

/* The sums are exact, so whatever is smaller than these shares of them is rounding. */
#define LEAST_PIVOT 1e-10
#define LEAST_UNMET 1e-8

struct pt_model {
    const pt_model_sums *sums;
    bool one_team;
    int size;
    int lots_used;
    double games;
    double overall;    /* the win rate over all seats */
    double correction; /* for the variance that fitting takes out of the residuals */
    double *seats;     /* by column: how many had it */
    double *factor;    /* of the normal equations, which are still there above the diagonal */
    double *diagonal;  /* and theirs */
    double *effects;
    double *scores; /* by lot and column: the lot's residuals times the column */
    double *work;
};

static double seats_in(const pt_model_sums *sums, int lot, int column)
{
    return (double)sums->same_seat[(size_t)lot * sums->pairs + pt_pair_index(column, column)];
}

/* Every game has the first column, which is the first seat, just once. */
static double games_in(const pt_model_sums *sums, int lot)
{
    return seats_in(sums, lot, 0);
}

/* The mean win of a game's seats, summed over the seats that had the column. */
static double due_in(const pt_model_sums *sums, int lot, int column)
{
    return (double)sums->at_stake[lot * sums->columns + column] / PT_WIN / sums->factors.seats;
}

/* One lot's part of X'X. For rivals, a row of X is a seat less the mean of its game. For a team, it
 * is the sum of a game's seats less the mean of that over all games. */
static double product_in(const pt_model *model, int lot, int low, int high)
{
    const pt_model_sums *sums = model->sums;
    size_t pair = (size_t)lot * sums->pairs + pt_pair_index(low, high);
    double same = (double)sums->same_seat[pair];
    double together = same + (double)sums->other_seat[pair] * (low == high ? 2 : 1);
    if (!model->one_team)
        return same - together / sums->factors.seats;
    double usual_low = model->seats[low] / model->games;
    double usual_high = model->seats[high] / model->games;
    return together - usual_low * seats_in(sums, lot, high) -
           usual_high * (seats_in(sums, lot, low) - usual_low * games_in(sums, lot));
}

static double surplus_in(const pt_model *model, int lot, int column)
{
    return due_in(model->sums, lot, column) - model->overall * seats_in(model->sums, lot, column);
}

/* One lot's part of X'y. */
static double response_in(const pt_model *model, int lot, int column)
{
    const pt_model_sums *sums = model->sums;
    if (!model->one_team)
        return (double)sums->wins[lot * sums->columns + column] / PT_WIN -
               due_in(sums, lot, column);
    double usual = model->seats[column] / model->games;
    return surplus_in(model, lot, column) - usual * surplus_in(model, lot, 0);
}

static void count_games(pt_model *model)
{
    const pt_model_sums *sums = model->sums;
    double due = 0;
    for (int lot = 0; lot < sums->lots; lot++) {
        model->lots_used += games_in(sums, lot) > 0;
        due += due_in(sums, lot, 0);
        for (int column = 0; column < model->size; column++)
            model->seats[column] += seats_in(sums, lot, column);
    }
    model->games = model->seats[0];
    model->overall = due / model->games;
}

/* Returns how many effects are free. */
static int solve(pt_model *model)
{
    int size = model->size;
    for (int high = 0; high < size; high++) {
        for (int low = 0; low <= high; low++) {
            double product = 0;
            for (int lot = 0; lot < model->sums->lots; lot++)
                product += product_in(model, lot, low, high);
            model->factor[high * size + low] = model->factor[low * size + high] = product;
        }
        for (int lot = 0; lot < model->sums->lots; lot++)
            model->effects[high] += response_in(model, lot, high);
        model->diagonal[high] = model->factor[high * size + high];
        model->work[high] = LEAST_PIVOT * model->seats[high];
    }
    int rank = pt_cholesky(model->factor, size, model->work);
    pt_cholesky_solve(model->factor, size, model->effects);
    return rank;
}

static void score_lot(const pt_model *model, int lot, double *scores)
{
    for (int high = 0; high < model->size; high++) {
        scores[high] += response_in(model, lot, high);
        for (int low = 0; low <= high; low++) {
            double product = product_in(model, lot, low, high);
            scores[high] -= product * model->effects[low];
            if (low < high)
                scores[low] -= product * model->effects[high];
        }
    }
}

static double *scores_of(const pt_model *model, int lot)
{
    return &model->scores[(size_t)lot * (size_t)model->size];
}

pt_model *pt_model_fit(const pt_model_sums *sums, bool one_team, pt_arena *arena, pt_error *error)
{
    size_t size = (size_t)sums->columns;
    pt_model *model = pt_arena_take(arena, 1, sizeof *model, error);
    if (!model)
        return NULL;
    *model = (pt_model){.sums = sums, .one_team = one_team, .size = sums->columns};
    model->seats = pt_arena_take(arena, size, sizeof(double), error);
    model->factor = pt_arena_take(arena, size * size, sizeof(double), error);
    model->diagonal = pt_arena_take(arena, size, sizeof(double), error);
    model->effects = pt_arena_take(arena, size, sizeof(double), error);
    model->scores = pt_arena_take(arena, (size_t)sums->lots * size, sizeof(double), error);
    model->work = pt_arena_take(arena, size, sizeof(double), error);
    if (pt_failed(error))
        return NULL;

    count_games(model);
    double freedom = one_team ? model->games - 1 : model->games * (sums->factors.seats - 1);
    int rank = solve(model);
    if (model->lots_used < PT_LEAST_LOTS || freedom < 2 * rank || freedom == 0)
        return NULL;
    model->correction = freedom / (freedom - rank);
    for (int lot = 0; lot < sums->lots; lot++)
        score_lot(model, lot, scores_of(model, lot));
    return model;
}

/* The weights on the effects that give a column's gap from the overall rate: its own factor's part
 * of its normal equation. The whole of that equation gives its raw gap. */
static void weigh_own_factor(const pt_model *model, int factor, int column, double *weights)
{
    int first = model->sums->first_column[factor];
    memset(weights, 0, (size_t)model->size * sizeof *weights);
    for (int other = first; other < first + model->sums->factors.list[factor].size; other++) {
        int above = pt_min(other, column) * model->size + pt_max(other, column);
        double product = other == column ? model->diagonal[column] : model->factor[above];
        weights[other] = product / model->seats[column];
    }
}

/* The sum of the mean residuals of a lot's games. Effects among rivals cancel within each. */
static double residual_in(const pt_model *model, int lot)
{
    const pt_model_sums *sums = model->sums;
    double residual = surplus_in(model, lot, 0);
    for (int column = 0; model->one_team && column < model->size; column++) {
        double usual = model->seats[column] / model->games * games_in(sums, lot);
        residual -= model->effects[column] * (seats_in(sums, lot, column) - usual);
    }
    return residual;
}

bool pt_model_adjust(pt_model *model, int factor, int value, uint64_t deals, pt_adjusted *out)
{
    double *weights = model->work;
    weigh_own_factor(model, factor, model->sums->first_column[factor] + value, weights);
    double gap = pt_dot(weights, model->effects, model->size);
    if (pt_cholesky_solve(model->factor, model->size, weights) > LEAST_UNMET)
        return false;

    pt_lot_spread of_gap = {.lots = model->lots_used};
    pt_lot_spread of_rate = of_gap;
    for (int lot = 0; lot < model->sums->lots; lot++) {
        double pull = pt_dot(weights, scores_of(model, lot), model->size);
        double with_overall = pull + residual_in(model, lot) / model->games;
        of_gap.squares += model->correction * pull * pull;
        of_rate.squares += model->correction * with_overall * with_overall;
    }
    out->rate = pt_estimate_by_lots(model->overall + gap, of_rate, (double)deals);
    out->p_value = pt_lots_p_value(gap, of_gap);
    return true;
}
