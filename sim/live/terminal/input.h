/* Lines from standard input, with a way out for Ctrl-C. */
#ifndef PT_SIM_LIVE_TERMINAL_INPUT_H
#define PT_SIM_LIVE_TERMINAL_INPUT_H

#include "engine/text.h"

#include <stdatomic.h>

enum { PT_MAX_TYPED = 4000 };

typedef enum { PT_INPUT_LINE, PT_INPUT_TOO_LONG, PT_INPUT_ENDED, PT_INPUT_STOPPED } pt_input;

/* Sets `line` to the next line, without spaces around it. It reads no further than that line. */
pt_input pt_read_line(pt_text *line, const atomic_bool *stop);

#endif
