/* Rules carry a version, and agents do not. So before a release goes on with another's run, it
 * plays some of that run's games again. */
#ifndef PT_SIM_RUNS_SAME_PLAY_H
#define PT_SIM_RUNS_SAME_PLAY_H

#include "sim/runs/run.h"

/* `run` has the games of its log, as it was written, and agents that can play. Plays the first of
 * them as `model` would, and sets `different` to the first that goes otherwise now, or to 0. */
bool pt_run_find_other_play(const pt_run *run, const pt_batch *model, uint64_t *different,
                            pt_error *error);

#endif
