/* A line's seal: a hash of its bytes so far and of the run's seed. When a game no longer replays,
 * it tells a line that has been changed from a program that has. It is no proof against forgery. */
#ifndef PT_SIM_LOG_SEAL_H
#define PT_SIM_LOG_SEAL_H

#include "engine/text.h"

#define PT_SEAL_KEY "seal"

/* Appends the key and its value to the open object that begins at byte `start` of `out`. */
void pt_seal_add(pt_text *out, size_t start, uint64_t seed);

/* Whether all that the recorder wrote of `line` is as it was. Keys may have been added after it. */
bool pt_seal_holds(const char *line, uint64_t seed);

#endif
