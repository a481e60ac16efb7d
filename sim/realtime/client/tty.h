/* The process's terminal in raw mode, which is put back however the program ends. */
#ifndef PT_SIM_REALTIME_CLIENT_TTY_H
#define PT_SIM_REALTIME_CLIENT_TTY_H

#include "engine/error.h"
#include "engine/text.h"

/* Returns a descriptor for reading and writing it that never blocks, or -1. Nothing about the
 * terminal changes yet. */
int pt_tty_open(pt_error *error);

/* Puts it back, and closes that descriptor. It does nothing if none is open. */
void pt_tty_close(void);

typedef enum {
    PT_TTY_AWAY,  /* the program is in the background, and must not touch it */
    PT_TTY_FRESH, /* the screen is new or resized, so all must be drawn again */
    PT_TTY_HELD,
} pt_tty_state;

/* Call it often while the terminal is wanted. It makes it raw, and after Ctrl-Z gives it back until
 * the program is in the foreground again. It may replace what is `unsent` to the terminal. */
pt_tty_state pt_tty_hold(pt_text *unsent);

void pt_tty_size(int *columns, int *rows);

#endif
