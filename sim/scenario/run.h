/* Runs one scenario. */
#ifndef PT_SIM_SCENARIO_RUN_H
#define PT_SIM_SCENARIO_RUN_H

#include "sim/scenario/shelf.h"

/* Adds the expectations that did not hold to `problems`, and what happened to `story`. Whatever
 * else went wrong is left in the scenario's error. */
void pt_scenario_run(pt_scenario *scenario, pt_shelf *shelf, json_t *problems, json_t *story);

#endif
