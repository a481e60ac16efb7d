/* Learns from all games so far how each measure answers to the knobs.
 *
 * Each measure is a Bayesian regression on its terms. Rivals are fitted as strengths, of which only
 * the distances from their mean show, so a knob that helps its owner hurts the others for free. */
#ifndef PT_ANALYSIS_TUNE_MODEL_H
#define PT_ANALYSIS_TUNE_MODEL_H

#include "analysis/tune/problem.h"
#include "engine/error.h"
#include "engine/rng.h"

typedef struct pt_tune_model pt_tune_model;

/* Borrows the problem. `destroy` takes NULL. */
pt_tune_model *pt_tune_model_create(const pt_tune_problem *problem, pt_error *error);
void pt_tune_model_destroy(pt_tune_model *model);

/* Keeps a copy of the readings, one for each measure, for the fits that follow. */
bool pt_tune_model_observe(pt_tune_model *model, const pt_knob_levels *setting,
                           const pt_gauge_reading *readings, pt_error *error);

/* Trusts a reading the less, the further from `focus` it was taken. All below needs a fit. */
void pt_tune_model_fit(pt_tune_model *model, const pt_knob_levels *focus);

/* Makes predictions come from one of the models that the games allow, drawn at random, or with a
 * NULL `rng` from the likeliest again. */
void pt_tune_model_imagine(pt_tune_model *model, pt_rng *rng);

/* Writes each measure's strength at a setting. */
void pt_tune_model_strengths(pt_tune_model *model, const pt_knob_levels *setting,
                             double *strengths);

/* Turns one knob of a setting, and brings its strengths up to date. */
void pt_tune_model_turn(const pt_tune_model *model, pt_knob_levels *setting, int knob, int level,
                        double *strengths);

/* What readings would be, given the strengths. */
void pt_tune_model_values(const pt_tune_model *model, const double *strengths, double *values);

/* The standard error of a measure at a setting, less its value at `other` unless that is NULL. */
double pt_tune_model_doubt(pt_tune_model *model, int gauge, const pt_knob_levels *setting,
                           const pt_knob_levels *other);

#endif
