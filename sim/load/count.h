/* Counts as people type them. */
#ifndef PT_SIM_LOAD_COUNT_H
#define PT_SIM_LOAD_COUNT_H

#include "engine/base.h"

/* Takes 10000, 10_000, 10k, 1.5M and 1e6. Refuses a sign, a fraction, other letters and overflow,
 * and also 10.000, which is ten to some people and ten thousand to others. */
bool pt_parse_count(const char *text, uint64_t *count);

#endif
