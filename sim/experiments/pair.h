/* The paired comparison: the same games under two matches that share a seed.
 *
 *     pt_contrast *contrast = pt_pair_play(&runner, before, after, (pt_games){1, 10000}, error);
 *     pt_changes changes = pt_contrast_changes(contrast);
 *     pt_changes_judge(&changes, 1, 0, error);
 *
 * analysis/experiments/change_text.h then gives sentences, JSON and tables. */
#ifndef PT_SIM_EXPERIMENTS_PAIR_H
#define PT_SIM_EXPERIMENTS_PAIR_H

#include "analysis/experiments/contrast.h"
#include "sim/experiments/trial.h"

/* It borrows from the match, and has each of its agents under its spec. */
pt_side pt_side_of(const pt_match *match);

/* The caller destroys the result. It is NULL after a failure, except that PT_INTERRUPTED leaves the
 * first games if both sides have played any. */
pt_contrast *pt_pair_play(pt_runner *runner, const pt_match *before, const pt_match *after,
                          pt_games games, pt_error *error);

#endif
