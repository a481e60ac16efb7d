/* A run with no log keeps its totals in its checkpoint, so that it can go on from them. */
#ifndef PT_SIM_RUNS_SAVED_TOTALS_H
#define PT_SIM_RUNS_SAVED_TOTALS_H

#include "sim/runs/run.h"

/* Replaces the checkpoint in one step. `more` is NULL, or the totals of a batch in play, which the
 * run's contest has and its tally has not yet. */
bool pt_run_save_totals(pt_run *run, const pt_batch_totals *more, pt_error *error);

/* `run` has started, and has no games. It still has none if the checkpoint is missing, damaged or
 * another release's. */
bool pt_run_load_totals(pt_run *run, pt_error *error);

/* Adds the games that come next after the run's from the checkpoint at `path`. If that does not
 * have them, it returns false with no error, and the run's totals are of no more use. */
bool pt_run_add_saved_totals(pt_run *run, const char *path, pt_error *error);

#endif
