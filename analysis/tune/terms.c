#include "analysis/tune/terms.h"

#include <math.h>

enum {
    MOST_BENDS = 4,           /* on each side */
    MOST_NEAR_FOR_BENDS = 64, /* these two keep a fit quick */
    MOST_NEAR_FOR_PRODUCTS = 8,
    FEW_NEAR = 4,     /* beyond this, the more near knobs, the less each is expected to do */
    LEAST_FAMILY = 3, /* to learn from one another */
    MOST_TERMS = 2000,
};

/* Standard deviations, in units of a measure's scale, of what a knob does over its whole reach. */
static const double constant_prior = 10;
static const double near_prior = 0.6;
static const double pooled_prior = 0.05;
static const double bend_prior = 0.015;
static const double product_prior = 0.02;
static const double far_prior = 0.03;

/* What is added to those, as shares of a slope. */
static const double pooled_share = 0.3;
static const double bend_share = 0.12;
static const double product_share = 0.2;

/* Each bend rises from 0 to 1 over its part of a side, and stays there. Returns the next place. */
static double *put_bends(double *out, int side_length, int steps_out)
{
    int bends = pt_min(side_length, MOST_BENDS);
    for (int bend = 0; bend < bends; bend++) {
        double progress = (double)steps_out * bends / side_length - bend;
        *out++ = fmin(fmax(progress, 0), 1);
    }
    return out;
}

static void put_level(const pt_knob *knob, int level, double *out)
{
    int steps = level - knob->present;
    if (!knob->ordered) {
        if (steps != 0)
            out[steps < 0 ? level : level - 1] = 1;
        return;
    }
    *out++ = (double)steps / pt_knob_reach(knob);
    out = put_bends(out, knob->present, -steps);
    put_bends(out, knob->levels - 1 - knob->present, steps);
}

static int shape_size(const pt_knob *knob)
{
    if (!knob->ordered)
        return knob->levels - 1;
    int above = knob->levels - 1 - knob->present;
    return 1 + pt_min(knob->present, MOST_BENDS) + pt_min(above, MOST_BENDS);
}

static bool fail_too_many(pt_error *error)
{
    return pt_fail(error, "there are too many values to learn the effect of each: vary fewer");
}

const pt_knob_shape *pt_knob_shapes_create(const pt_tune_problem *problem, pt_arena *arena,
                                           pt_error *error)
{
    pt_knob_shape *shapes =
        pt_arena_take(arena, (size_t)problem->knob_count, sizeof *shapes, error);
    for (int i = 0; shapes && i < problem->knob_count; i++) {
        const pt_knob *knob = &problem->knobs[i];
        int count = shape_size(knob);
        if (count > MOST_TERMS) {
            fail_too_many(error);
            return NULL;
        }
        double *values =
            pt_arena_take(arena, (size_t)knob->levels, (size_t)count * sizeof *values, error);
        if (!values)
            return NULL;
        shapes[i] = (pt_knob_shape){.count = count, .values = values};
        for (int level = 0; level < knob->levels; level++, values += count)
            put_level(knob, level, values);
    }
    return shapes;
}

static bool is_near(const pt_tune_problem *problem, int gauge, const pt_knob *knob)
{
    return knob->owner < 0 || knob->owner == gauge ||
           problem->gauges[knob->owner].group != problem->gauges[gauge].group;
}

static int family_size(const pt_tune_problem *problem, int family)
{
    int size = 0;
    for (int i = 0; i < problem->knob_count; i++) {
        const pt_knob *knob = &problem->knobs[i];
        size += knob->family == family && knob->owner >= 0 && knob->ordered;
    }
    return size;
}

static double crowding(const pt_terms *terms)
{
    return fmin((double)FEW_NEAR / pt_max(terms->near_count, 1), 1);
}

static int terms_of_knob(const pt_terms *terms, int knob)
{
    bool bends = terms->near[knob] && terms->near_count <= MOST_NEAR_FOR_BENDS;
    return bends || !terms->problem->knobs[knob].ordered ? terms->shapes[knob].count : 1;
}

static void add_knob(pt_terms *terms, int gauge, int index)
{
    const pt_knob *knob = &terms->problem->knobs[index];
    terms->first[index] = terms->count;
    for (int i = 0; i < terms_of_knob(terms, index); i++) {
        pt_term term = {.knob = index, .partner = -1, .owned = knob->owner == gauge};
        term.pooled = term.owned && knob->ordered && i == 0 &&
                      family_size(terms->problem, knob->family) >= LEAST_FAMILY;
        if (!terms->near[index]) {
            term.prior_deviation = far_prior;
        } else if (term.pooled) {
            term.prior_deviation = pooled_prior;
            term.prior_share = pooled_share;
        } else if (knob->ordered && i > 0) {
            term.prior_deviation = bend_prior;
            term.prior_share = bend_share;
        } else {
            term.prior_deviation = near_prior * sqrt(crowding(terms));
        }
        terms->terms[terms->count++] = term;
    }
}

static void add_products(pt_terms *terms, int gauge)
{
    const pt_knob *knobs = terms->problem->knobs;
    for (int a = 0; a < terms->problem->knob_count; a++) {
        for (int b = 0; b < a; b++) {
            if (!terms->near[a] || !terms->near[b] || !knobs[a].ordered || !knobs[b].ordered)
                continue;
            terms->terms[terms->count++] = (pt_term){
                .knob = a,
                .partner = b,
                .owned = knobs[a].owner == gauge && knobs[b].owner == gauge,
                .prior_deviation = product_prior,
                .prior_share = product_share,
            };
        }
    }
}

bool pt_terms_init(pt_terms *terms, const pt_tune_problem *problem, const pt_knob_shape *shapes,
                   int gauge, pt_arena *arena, pt_error *error)
{
    int knobs = problem->knob_count;
    *terms = (pt_terms){.problem = problem, .shapes = shapes};
    terms->first = pt_arena_take(arena, (size_t)knobs + 1, sizeof *terms->first, error);
    terms->near = pt_arena_take(arena, (size_t)knobs, sizeof *terms->near, error);
    if (pt_failed(error))
        return false;
    for (int knob = 0; knob < knobs; knob++) {
        terms->near[knob] = is_near(problem, gauge, &problem->knobs[knob]);
        terms->near_count += terms->near[knob];
    }
    int room = 1 + MOST_NEAR_FOR_PRODUCTS * (MOST_NEAR_FOR_PRODUCTS - 1) / 2;
    for (int knob = 0; knob < knobs; knob++)
        room += terms_of_knob(terms, knob);
    if (room > MOST_TERMS)
        return fail_too_many(error);
    terms->terms = pt_arena_take(arena, (size_t)room, sizeof *terms->terms, error);
    if (!terms->terms)
        return false;

    terms->terms[terms->count++] = (pt_term){.partner = -1, .prior_deviation = constant_prior};
    for (int knob = 0; knob < knobs; knob++)
        add_knob(terms, gauge, knob);
    terms->first[knobs] = terms->count;
    if (terms->near_count <= MOST_NEAR_FOR_PRODUCTS)
        add_products(terms, gauge);
    return true;
}

static const double *shape_at(const pt_terms *terms, int knob, int level)
{
    const pt_knob_shape *shape = &terms->shapes[knob];
    return shape->values + (size_t)level * (size_t)shape->count;
}

static double slope_at(const pt_terms *terms, const pt_knob_levels *setting, int knob)
{
    return *shape_at(terms, knob, setting->levels[knob]);
}

static void put_term(pt_sparse_row *row, int term, double value)
{
    if (value != 0) {
        row->terms[row->count] = term;
        row->values[row->count++] = value;
    }
}

void pt_terms_at(const pt_terms *terms, const pt_knob_levels *setting, pt_sparse_row *row)
{
    int knobs = terms->problem->knob_count;
    row->count = 0;
    put_term(row, 0, 1);
    for (int knob = 0; knob < knobs; knob++) {
        const double *values = shape_at(terms, knob, setting->levels[knob]);
        for (int term = terms->first[knob]; term < terms->first[knob + 1]; term++)
            put_term(row, term, *values++);
    }
    for (int term = terms->first[knobs]; term < terms->count; term++) {
        const pt_term *product = &terms->terms[term];
        put_term(row, term,
                 slope_at(terms, setting, product->knob) *
                     slope_at(terms, setting, product->partner));
    }
}

double pt_terms_change(const pt_terms *terms, const double *weights, const pt_knob_levels *setting,
                       int knob, int level)
{
    const double *from = shape_at(terms, knob, setting->levels[knob]);
    const double *to = shape_at(terms, knob, level);
    int first = terms->first[knob];
    double change = 0;
    for (int i = 0; first + i < terms->first[knob + 1]; i++)
        change += weights[first + i] * (to[i] - from[i]);
    if (!terms->near[knob])
        return change;
    for (int term = terms->first[terms->problem->knob_count]; term < terms->count; term++) {
        const pt_term *product = &terms->terms[term];
        if (product->knob == knob || product->partner == knob) {
            int other = product->knob == knob ? product->partner : product->knob;
            change += weights[term] * (*to - *from) * slope_at(terms, setting, other);
        }
    }
    return change;
}

double pt_terms_distance(const pt_terms *terms, const pt_knob_levels *a, const pt_knob_levels *b)
{
    double sum = 0;
    for (int i = 0; i < terms->problem->knob_count; i++) {
        if (!terms->near[i] || a->levels[i] == b->levels[i])
            continue;
        const pt_knob *knob = &terms->problem->knobs[i];
        double apart = pt_knob_steps(knob, a->levels[i], b->levels[i]);
        apart /= pt_knob_reach(knob);
        sum += apart * apart;
    }
    return sum * crowding(terms);
}
