/* The pages of the games that a run's findings cite, to which report.html links. */
#ifndef PT_SIM_RUNS_REPLAYS_H
#define PT_SIM_RUNS_REPLAYS_H

#include "sim/runs/run.h"

/* For an analysed run whose log is closed: writes as many as its budget allows, and notes them in
 * run->links. They follow the log, so no agent or bot plays. The budget counts steps and not time,
 * so equal runs get equal pages. A failure is said, and takes nothing from the run. `threads` is
 * 0 for OpenMP's default. */
void pt_run_write_replays(pt_run *run, int threads);

#endif
