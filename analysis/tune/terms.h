/* The terms of which the model takes one measure to be a weighted sum, and what is believed of
 * their weights before any game.
 *
 * Term 0 is a constant. A knob is *near* unless it is owned by one of the measure's rivals. A near
 * knob has a slope, bends on each side of its present level, and a product with each other near
 * knob; any other has only a slight slope. Where near knobs are many, products and then bends are
 * left out. An unordered knob has a term for each other level instead. */
#ifndef PT_ANALYSIS_TUNE_TERMS_H
#define PT_ANALYSIS_TUNE_TERMS_H

#include "analysis/tune/problem.h"
#include "analysis/tune/ridge.h"

typedef struct {
    int knob;
    int partner; /* the other knob of a product, or -1 */
    bool owned;  /* by this measure */
    bool pooled; /* the slope of an owned knob, which is expected to be like its family's */

    /* Its prior's standard deviation is the first times the measure's scale, plus the second times
     * its knobs' slope: a knob that does little is unlikely to bend much. */
    double prior_deviation;
    double prior_share;
} pt_term;

/* One knob's terms, at each of its levels. The slope comes first. */
typedef struct {
    int count;
    double *values; /* by level, then term */
} pt_knob_shape;

typedef struct {
    const pt_tune_problem *problem;
    const pt_knob_shape *shapes; /* by knob */
    pt_term *terms;
    int count;
    int *first;     /* each knob's first term; after the last knob, the first product */
    bool *near;     /* by knob */
    int near_count; /* of knobs */
} pt_terms;

/* These take their memory from the arena. */
const pt_knob_shape *pt_knob_shapes_create(const pt_tune_problem *problem, pt_arena *arena,
                                           pt_error *error);
bool pt_terms_init(pt_terms *terms, const pt_tune_problem *problem, const pt_knob_shape *shapes,
                   int gauge, pt_arena *arena, pt_error *error);

/* `row` has room for all terms. */
void pt_terms_at(const pt_terms *terms, const pt_knob_levels *setting, pt_sparse_row *row);

/* How much the sum would change if one knob were turned to `level`. */
double pt_terms_change(const pt_terms *terms, const double *weights, const pt_knob_levels *setting,
                       int knob, int level);

/* The squared distance between settings in the near knobs, each in units of its reach. It is scaled
 * down where they are many, since each then does less. */
double pt_terms_distance(const pt_terms *terms, const pt_knob_levels *a, const pt_knob_levels *b);

#endif
