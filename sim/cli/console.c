#include "sim/cli/console.h"

#include "analysis/terminal.h"
#include "sim/load/files.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_bool is_silent;

void pt_say_nothing(void)
{
    is_silent = true;
}

bool pt_is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return !is_silent && isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool pt_wants_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    return pt_is_terminal(stdout) && !(no_color && *no_color);
}

bool pt_print(pt_text *text, pt_error *error)
{
    bool printed = !text->failed || pt_fail_memory(error);
    if (printed && (fputs(pt_text_string(text), stdout) == EOF || fflush(stdout) != 0))
        printed = pt_fail_write(error, "standard output");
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
