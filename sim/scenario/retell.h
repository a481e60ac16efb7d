/* Plays a draft's actions again, and writes down what happens as the parts of a scenario. */
#ifndef PT_SIM_SCENARIO_RETELL_H
#define PT_SIM_SCENARIO_RETELL_H

#include "sim/scenario/write.h"

/* Adds "play" and "expect" to `scenario`, and "skip_forced" if it needs that. */
bool pt_retell(const pt_scenario_draft *draft, json_t *scenario, pt_error *error);

#endif
