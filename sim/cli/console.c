#include "sim/cli/console.h"

#include "analysis/terminal.h"
#include "sim/load/files.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_bool is_silent;
static bool errors_reach_terminal;

static struct {
    bool is_quiet; /* SIGPIPE would have ended the program */
    bool was_found;
    bool has_failed_a_print;
} closed_pipe;

void pt_say_nothing(void)
{
    is_silent = true;
}

void pt_note_errors_reach_terminal(void)
{
    errors_reach_terminal = true;
}

bool pt_is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    bool is_terminal = isatty(fileno(stream)) || (stream == stderr && errors_reach_terminal);
    return !is_silent && is_terminal && !(kind && strcmp(kind, "dumb") == 0);
}

bool pt_wants_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    return pt_is_terminal(stdout) && !(no_color && *no_color);
}

void pt_put_off_closed_pipes(void)
{
    closed_pipe.is_quiet = signal(SIGPIPE, SIG_IGN) == SIG_DFL;
}

void pt_forgive_closed_pipe(pt_error *error)
{
    if (closed_pipe.has_failed_a_print && error->status == PT_SYSTEM_FAILED)
        *error = (pt_error){0};
}

void pt_end_if_pipe_closed(void)
{
    if (!closed_pipe.was_found)
        return;
    signal(SIGPIPE, SIG_DFL);
    raise(SIGPIPE);
}

/* A command may have files to write after its one result. One that prints on and on must stop. */
static bool survives_failed_print(pt_error *error)
{
    if (errno == EPIPE && closed_pipe.is_quiet) {
        if (!closed_pipe.was_found) {
            closed_pipe.was_found = true;
            return true;
        }
        closed_pipe.has_failed_a_print = !pt_failed(error);
    }
    return pt_fail_write(error, "standard output");
}

bool pt_print(pt_text *text, pt_error *error)
{
    bool printed = !text->failed || pt_fail_memory(error);
    if (printed && (fputs(pt_text_string(text), stdout) == EOF || fflush(stdout) != 0))
        printed = survives_failed_print(error);
    pt_text_free(text);
    return printed;
}

void pt_say(const char *format, ...)
{
    if (is_silent)
        return;
    pt_text raw = {0};
    pt_text safe = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&raw, format, arguments);
    va_end(arguments);
    pt_terminal_add(&safe, pt_text_string(&raw));
    fprintf(stderr, "%s\n", raw.failed || safe.failed ? "out of memory" : pt_text_string(&safe));
    pt_text_free(&raw);
    pt_text_free(&safe);
}
