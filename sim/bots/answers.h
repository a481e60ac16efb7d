/* Reads the lines that a bot's process writes: its answer, and requests before that. */
#ifndef PT_SIM_BOTS_ANSWERS_H
#define PT_SIM_BOTS_ANSWERS_H

#include "sim/bots/lookahead.h"

/* Returns the index of the action that an answer names. For a request, it appends the reply to
 * `out` and returns -1. For anything else, it fails and returns -1. */
int pt_answer_read(pt_lookahead *lookahead, const char *line, size_t length, pt_text *out,
                   pt_error *error);

#endif
