/* Finds the smallest edit that the model puts inside every band, or else the nearest to that.
 *
 * An edit's size is its steps in all; of two as large, the one that turns fewer knobs is smaller.
 */
#ifndef PT_ANALYSIS_TUNE_CHOOSER_H
#define PT_ANALYSIS_TUNE_CHOOSER_H

#include "analysis/tune/model.h"
#include "engine/arena.h"

/* Set the first five fields, and call pt_chooser_init. */
typedef struct {
    const pt_tune_problem *problem;
    pt_tune_model *model;
    uint64_t confirming_games; /* whose luck an edit must leave room for */
    bool (*allows)(void *user, const pt_knob_levels *setting);
    void *user;

    double price; /* in steps, of missing a band by its width */
    double heat;  /* in steps: the setbacks that a gentle annealing takes at first */

    /* By measure. */
    double *aims; /* the gaps that leave enough room */
    double *strengths;
    double *undo;
    double *values;
} pt_chooser;

bool pt_chooser_init(pt_chooser *chooser, pt_arena *arena, pt_error *error);

/* The rules allow both. */
typedef struct {
    pt_knob_levels best;
    pt_knob_levels hopeful; /* would be better if it were as well known; or else the best again */
} pt_choice;

/* Replaces the best only with a clearly better one. It leaves no edit in either that the games have
 * not shown to help. */
void pt_chooser_improve(pt_chooser *chooser, pt_rng *rng, pt_choice *choice);

/* What would be best if another of the models that the games allow were the true one. */
pt_knob_levels pt_chooser_challenger(pt_chooser *chooser, pt_rng *rng, const pt_knob_levels *best);

/* Whether the model puts a setting inside every band, with room for its own error and for luck. */
bool pt_chooser_is_sure(pt_chooser *chooser, const pt_knob_levels *setting);

#endif
