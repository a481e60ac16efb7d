/* Runs the built program on a pseudo-terminal of its own, and types at it as a person would. */
#ifndef PT_TESTS_E2E_PTY_H
#define PT_TESTS_E2E_PTY_H

#include "tests/e2e/shell.h"

/* Keys that the terminal itself turns into a signal, and into the end of input. */
#define CTRL_C "\003"
#define CTRL_D "\004"

enum { PTY_COLUMNS = 80, PTY_ROWS = 24 };

typedef struct {
    pid_t process;
    int screen;    /* our end, which tcgetattr takes too */
    pt_text shown; /* all output so far, without carriage returns */
    size_t seen;   /* how much of it has been returned */
} pty;

/* Starts `playtest ARGUMENTS` in an xterm. `environment` is like "NO_COLOR=1", or "". Several may
 * run at once. */
pty pty_start(const char *environment, const char *arguments);

void pty_type(pty *terminal, const char *keys);

/* Waits for `text`, and returns the new output up to its end, which is valid until the test ends.
 * It fails the test if the program ends or falls silent first. */
const char *pty_expect(pty *terminal, const char *text);

/* Waits for the program to end with `status`, and returns the rest of its output. A signal counts
 * as 128 more than its number. */
const char *pty_finish(pty *terminal, int status);

#endif
