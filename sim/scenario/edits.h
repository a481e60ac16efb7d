/* Edits to a scenario's position. */
#ifndef PT_SIM_SCENARIO_EDITS_H
#define PT_SIM_SCENARIO_EDITS_H

#include "sim/scenario/stage.h"

/* The "state" of each layer, as one edit. */
bool pt_edit_first_position(pt_stage *stage);

/* The "state" of a step. */
bool pt_edit_position(pt_stage *stage, const pt_node *edits);

#endif
