#include "analysis/tune/model.h"

#include "analysis/tune/terms.h"

#include <math.h>
#include <string.h>

/* Rivals and families tie the measures' regressions together. They are solved in turn, each given
 * the others, and each fit starts where the last one ended. */
enum { PASSES = 4 };

/* The terms cannot follow every curve. At a distance d from the focus, they are taken to be off by
 * this times d squared, in units of the measure's scale. */
static const double misfit = 0.08;

/* Priors have heavy tails: one widens by this share of the square of its last surprise. */
static const double surprise_share = 0.3;

static const double first_slope = 0.6;

typedef struct observation {
    struct observation *next;
    pt_knob_levels setting;
    double field[PT_MAX_GAUGE_GROUPS]; /* what owned knobs add to each group's mean strength */
    pt_gauge_reading readings[];
} observation;

typedef struct {
    pt_terms terms;
    pt_ridge ridge;
    double *variances; /* of the priors */
    double *likeliest;
    double *weights; /* those that predictions use */
} regression;

struct pt_tune_model {
    const pt_tune_problem *problem;
    pt_arena arena;
    regression *regressions; /* by measure */
    observation *observations;
    pt_knob_levels focus;
    bool fitted;
    double family_slopes[PT_MAX_KNOBS];

    /* Scratch, with room for any measure's terms. */
    pt_sparse_row row;
    double *vector;
};

static double *take_numbers(pt_tune_model *model, int count, pt_error *error)
{
    return pt_arena_take(&model->arena, (size_t)count, sizeof(double), error);
}

static bool set_up(pt_tune_model *model, pt_error *error)
{
    const pt_tune_problem *problem = model->problem;
    pt_arena *arena = &model->arena;
    const pt_knob_shape *shapes = pt_knob_shapes_create(problem, arena, error);
    model->regressions =
        pt_arena_take(arena, (size_t)problem->gauge_count, sizeof(regression), error);
    int room = 1;
    for (int gauge = 0; gauge < problem->gauge_count && !pt_failed(error); gauge++) {
        regression *fit = &model->regressions[gauge];
        if (!pt_terms_init(&fit->terms, problem, shapes, gauge, arena, error))
            return false;
        int count = fit->terms.count;
        pt_ridge_init(&fit->ridge, count, arena, error);
        fit->variances = take_numbers(model, count, error);
        fit->likeliest = take_numbers(model, count, error);
        fit->weights = take_numbers(model, count, error);
        room = pt_max(room, count);
    }
    model->row.terms = pt_arena_take(arena, (size_t)room, sizeof(int), error);
    model->row.values = take_numbers(model, room, error);
    model->vector = take_numbers(model, room, error);
    return !pt_failed(error);
}

pt_tune_model *pt_tune_model_create(const pt_tune_problem *problem, pt_error *error)
{
    pt_tune_model *model = calloc(1, sizeof *model);
    if (!model) {
        pt_fail_memory(error);
        return NULL;
    }
    model->problem = problem;
    if (set_up(model, error))
        return model;
    pt_tune_model_destroy(model);
    return NULL;
}

void pt_tune_model_destroy(pt_tune_model *model)
{
    if (model)
        pt_arena_free(&model->arena);
    free(model);
}

bool pt_tune_model_observe(pt_tune_model *model, const pt_knob_levels *setting,
                           const pt_gauge_reading *readings, pt_error *error)
{
    size_t size = (size_t)model->problem->gauge_count * sizeof *readings;
    observation *seen = pt_arena_take(&model->arena, 1, sizeof *seen + size, error);
    if (!seen)
        return false;
    seen->next = model->observations;
    seen->setting = *setting;
    memcpy(seen->readings, readings, size);
    model->observations = seen;
    return true;
}

static double prior_mean(const pt_tune_model *model, const pt_term *term)
{
    return term->pooled ? model->family_slopes[model->problem->knobs[term->knob].family] : 0;
}

static double trust(const pt_tune_model *model, int gauge, const observation *seen)
{
    double distance =
        pt_terms_distance(&model->regressions[gauge].terms, &seen->setting, &model->focus);
    double off = misfit * distance * model->problem->gauges[gauge].scale;
    return 1 / (seen->readings[gauge].variance + off * off);
}

/* The size of the slope that a term's prior is partly a share of. Before any fit, it is a guess. */
static double slope_behind(const pt_tune_model *model, int gauge, const pt_term *term)
{
    const regression *fit = &model->regressions[gauge];
    if (!model->fitted)
        return first_slope * model->problem->gauges[gauge].scale;
    if (term->pooled)
        return fabs(prior_mean(model, term));
    double slope = fabs(fit->likeliest[fit->terms.first[term->knob]]);
    if (term->partner < 0)
        return slope;
    return sqrt(slope * fabs(fit->likeliest[fit->terms.first[term->partner]]));
}

static void weigh_evidence(pt_tune_model *model, int gauge)
{
    regression *fit = &model->regressions[gauge];
    for (int i = 0; i < fit->terms.count; i++) {
        const pt_term *term = &fit->terms.terms[i];
        double deviation = term->prior_deviation * model->problem->gauges[gauge].scale +
                           term->prior_share * slope_behind(model, gauge, term);
        double surprise = fit->likeliest[i] - prior_mean(model, term);
        fit->variances[i] = deviation * deviation + surprise_share * surprise * surprise;
    }
    pt_ridge_start(&fit->ridge, fit->variances);
    for (const observation *seen = model->observations; seen; seen = seen->next) {
        pt_terms_at(&fit->terms, &seen->setting, &model->row);
        pt_ridge_add(&fit->ridge, &model->row, trust(model, gauge, seen));
    }
    pt_ridge_factor(&fit->ridge);
}

static void solve(pt_tune_model *model, int gauge)
{
    regression *fit = &model->regressions[gauge];
    const pt_sparse_row *row = &model->row;
    int group = model->problem->gauges[gauge].group;
    for (int i = 0; i < fit->terms.count; i++)
        fit->likeliest[i] = prior_mean(model, &fit->terms.terms[i]) / fit->variances[i];
    for (const observation *seen = model->observations; seen; seen = seen->next) {
        double strength = seen->readings[gauge].value + (group < 0 ? 0 : seen->field[group]);
        double pull = strength * trust(model, gauge, seen);
        pt_terms_at(&fit->terms, &seen->setting, &model->row);
        for (int i = 0; i < row->count; i++)
            fit->likeliest[row->terms[i]] += pull * row->values[i];
    }
    pt_ridge_solve(&fit->ridge, fit->likeliest);
}

static void find_field(pt_tune_model *model, observation *seen)
{
    const pt_sparse_row *row = &model->row;
    memset(seen->field, 0, sizeof seen->field);
    for (int index = 0; index < model->problem->gauge_count; index++) {
        const pt_gauge *gauge = &model->problem->gauges[index];
        const regression *fit = &model->regressions[index];
        if (gauge->group < 0)
            continue;
        pt_terms_at(&fit->terms, &seen->setting, &model->row);
        for (int i = 0; i < row->count; i++) {
            int term = row->terms[i];
            if (fit->terms.terms[term].owned)
                seen->field[gauge->group] += gauge->weight * fit->likeliest[term] * row->values[i];
        }
    }
}

static void find_family_slopes(pt_tune_model *model)
{
    int members[PT_MAX_KNOBS] = {0};
    memset(model->family_slopes, 0, sizeof model->family_slopes);
    for (int index = 0; index < model->problem->knob_count; index++) {
        const pt_knob *knob = &model->problem->knobs[index];
        if (knob->owner < 0)
            continue;
        const regression *fit = &model->regressions[knob->owner];
        int slope = fit->terms.first[index];
        if (fit->terms.terms[slope].pooled) {
            double *mean = &model->family_slopes[knob->family];
            *mean += (fit->likeliest[slope] - *mean) / ++members[knob->family];
        }
    }
}

void pt_tune_model_fit(pt_tune_model *model, const pt_knob_levels *focus)
{
    int gauges = model->problem->gauge_count;
    model->focus = *focus;
    for (int gauge = 0; gauge < gauges; gauge++)
        weigh_evidence(model, gauge);
    for (int pass = 0; pass < PASSES; pass++) {
        for (observation *seen = model->observations; seen; seen = seen->next)
            find_field(model, seen);
        for (int gauge = 0; gauge < gauges; gauge++)
            solve(model, gauge);
        find_family_slopes(model);
    }
    model->fitted = true;
    pt_tune_model_imagine(model, NULL);
}

/* Twelve uniform values add up to one that is normal enough. */
static double draw_normal(pt_rng *rng)
{
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += pt_rng_next(rng) * 0x1p-32;
    return sum;
}

void pt_tune_model_imagine(pt_tune_model *model, pt_rng *rng)
{
    for (int gauge = 0; gauge < model->problem->gauge_count; gauge++) {
        regression *fit = &model->regressions[gauge];
        for (int i = 0; i < fit->terms.count; i++)
            fit->weights[i] = rng ? draw_normal(rng) : 0;
        pt_ridge_correlate(&fit->ridge, fit->weights);
        for (int i = 0; i < fit->terms.count; i++)
            fit->weights[i] += fit->likeliest[i];
    }
}

void pt_tune_model_strengths(pt_tune_model *model, const pt_knob_levels *setting, double *strengths)
{
    const pt_sparse_row *row = &model->row;
    for (int gauge = 0; gauge < model->problem->gauge_count; gauge++) {
        const regression *fit = &model->regressions[gauge];
        pt_terms_at(&fit->terms, setting, &model->row);
        strengths[gauge] = 0;
        for (int i = 0; i < row->count; i++)
            strengths[gauge] += fit->weights[row->terms[i]] * row->values[i];
    }
}

void pt_tune_model_turn(const pt_tune_model *model, pt_knob_levels *setting, int knob, int level,
                        double *strengths)
{
    for (int gauge = 0; gauge < model->problem->gauge_count; gauge++) {
        const regression *fit = &model->regressions[gauge];
        strengths[gauge] += pt_terms_change(&fit->terms, fit->weights, setting, knob, level);
    }
    setting->levels[knob] = (int16_t)level;
}

void pt_tune_model_values(const pt_tune_model *model, const double *strengths, double *values)
{
    const pt_gauge *gauges = model->problem->gauges;
    double means[PT_MAX_GAUGE_GROUPS] = {0};
    for (int i = 0; i < model->problem->gauge_count; i++) {
        if (gauges[i].group >= 0)
            means[gauges[i].group] += gauges[i].weight * strengths[i];
    }
    for (int i = 0; i < model->problem->gauge_count; i++)
        values[i] = strengths[i] - (gauges[i].group >= 0 ? means[gauges[i].group] : 0);
}

static void add_terms(pt_tune_model *model, const regression *fit, const pt_knob_levels *setting,
                      double sign)
{
    pt_terms_at(&fit->terms, setting, &model->row);
    for (int i = 0; i < model->row.count; i++)
        model->vector[model->row.terms[i]] += sign * model->row.values[i];
}

double pt_tune_model_doubt(pt_tune_model *model, int gauge, const pt_knob_levels *setting,
                           const pt_knob_levels *other)
{
    const regression *fit = &model->regressions[gauge];
    memset(model->vector, 0, (size_t)fit->terms.count * sizeof *model->vector);
    add_terms(model, fit, setting, 1);
    if (other)
        add_terms(model, fit, other, -1);
    return sqrt(pt_ridge_variance(&fit->ridge, model->vector));
}
