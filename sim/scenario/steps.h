/* Plays a scenario's steps, and checks what it expects between them and at the end. */
#ifndef PT_SIM_SCENARIO_STEPS_H
#define PT_SIM_SCENARIO_STEPS_H

#include "sim/scenario/stage.h"

/* Returns whether all was as expected. */
bool pt_play_steps(pt_stage *stage);

#endif
