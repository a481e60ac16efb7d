/* The VALUES of a pt_vary. */
#ifndef PT_SIM_EXPERIMENTS_VARY_VALUES_H
#define PT_SIM_EXPERIMENTS_VARY_VALUES_H

#include "sim/experiments/vary.h"

/* Fills `values`, `value_count` and `relative`. */
bool pt_vary_read_values(pt_vary *vary, const char *text, pt_error *error);

#endif
