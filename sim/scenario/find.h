/* Which files of a folder or a shipped game hold scenarios. */
#ifndef PT_SIM_SCENARIO_FIND_H
#define PT_SIM_SCENARIO_FIND_H

#include "sim/load/source.h"
#include "sim/scenario/document.h"

/* Their paths from the source's folder, in a fixed order. The caller owns the list. */
json_t *pt_find_scenario_files(pt_source *source, pt_error *error);

#endif
