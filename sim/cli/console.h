/* Standard output for results, and standard error for messages. */
#ifndef PT_SIM_CLI_CONSOLE_H
#define PT_SIM_CLI_CONSOLE_H

#include "engine/error.h"
#include "engine/text.h"

#include <stdio.h>

/* Whether `stream` is a terminal that can redraw a line. */
bool pt_is_terminal(FILE *stream);

/* For a process whose standard error is a pipe, which its launcher copies to a terminal. */
void pt_note_errors_reach_terminal(void);

/* Whether results may have colour: on a terminal, unless NO_COLOR is set. */
bool pt_wants_color(void);

/* Prints a result, in which any text of a user's is already escaped, and frees it. */
bool pt_print(pt_text *text, pt_error *error);

/* A reader that leaves early, as `head` does, ends the program without a word, by SIGPIPE. These
 * three put that off until its files are written: call the first at the start, the second before
 * an error is told, and the third at the end, if there was none. Where the program was started with
 * that signal ignored, a closed pipe is a failed write like any other. */
void pt_put_off_closed_pipes(void);
void pt_forgive_closed_pipe(pt_error *error);
void pt_end_if_pipe_closed(void);

/* Prints one line of a message. It is escaped here, so it may hold any text. */
void pt_say(const char *format, ...) PT_PRINTF(1, 2);

/* For the library, whose host owns the streams: from now on messages are dropped, and no stream is
 * a terminal. */
void pt_say_nothing(void);

#endif
