/* What the two kinds of sweep have in common. */
#ifndef PT_SIM_EXPERIMENTS_SWEEP_H
#define PT_SIM_EXPERIMENTS_SWEEP_H

#include "analysis/experiments/outline.h"
#include "sim/experiments/experiment.h"
#include "sim/experiments/series.h"
#include "sim/experiments/vary.h"

typedef struct {
    pt_experiment experiment;
    pt_vary *varies; /* one for each --vary, or for each --each */
    int vary_count;
    uint64_t games; /* for each variant */
    double min_effect;
    pt_series series;
    pt_outline outline;
} pt_sweep;

extern const pt_flag pt_flag_sweep_vary, pt_flag_sweep_each;

/* Each takes a sweep whose flags are read, and does the rest. */
bool pt_sweep_grid(pt_sweep *sweep, pt_error *error);
bool pt_sweep_each(pt_sweep *sweep, pt_error *error);

/* Opens the folder, and plays and judges the series. It succeeds if there is anything to report.
 * `more_trials` will follow, for the progress bar. */
bool pt_sweep_play(pt_sweep *sweep, const pt_flag *flag, int more_trials, pt_error *error);

/* Starts the summary, and the report with its title. `count` things called `noun` were tried. */
json_t *pt_sweep_begin_report(pt_sweep *sweep, pt_page *page, int count, const char *noun);

/* Text that the sweep owns: PATH=VALUE. */
const char *pt_sweep_setting(pt_sweep *sweep, const pt_vary *vary, int target, int value,
                             pt_error *error);

/* `error` is as for pt_experiment_free. */
void pt_sweep_free(pt_sweep *sweep, const pt_error *error);

#endif
