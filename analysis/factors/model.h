/* Win rates adjusted for one another, by a linear probability model.
 *
 * A value's adjusted rate is the rate over all seats, plus what the model credits to the value's
 * own factor in the games that it played. So it is its raw rate less the help or harm that it had
 * from the other factors. */
#ifndef PT_ANALYSIS_FACTORS_MODEL_H
#define PT_ANALYSIS_FACTORS_MODEL_H

#include "analysis/factors/model_sums.h"
#include "analysis/significance.h"

typedef struct pt_model pt_model;

/* Rivals are compared within each game. With `one_team`, the seats win or lose together, so games
 * are compared instead. `arena` owns the result. Returns NULL if there are too few games to fit,
 * and also after filling `error`. */
pt_model *pt_model_fit(const pt_model_sums *sums, bool one_team, pt_arena *arena, pt_error *error);

typedef struct {
    pt_estimate rate;
    double p_value; /* of its gap from the rate over all seats */
} pt_adjusted;

/* For a column that was in `deals` deals, which is at least one. Returns false if its factor's
 * effect cannot be told apart from another's. */
bool pt_model_adjust(pt_model *model, int factor, int value, uint64_t deals, pt_adjusted *out);

#endif
