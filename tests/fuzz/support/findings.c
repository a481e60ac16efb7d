#include "tests/fuzz/support/findings.h"

#include "analysis/terminal.h"
#include "engine/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void fuzz_report(const char *format, ...)
{
    pt_text raw = {0};
    pt_text safe = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&raw, format, arguments);
    va_end(arguments);
    pt_terminal_add(&safe, pt_text_string(&raw));
    /* The stream `stderr` may be captured. */
    dprintf(STDERR_FILENO, "FINDING: %s\n", pt_text_string(&safe));
    abort();
}

void fuzz_require_no_error(const pt_error *error, const char *step)
{
    if (pt_failed(error))
        fuzz_report("%s failed: %s: %s", step, error->path, error->message);
}

void fuzz_require_fair_verdict(const pt_error *error)
{
    if (error->status == PT_SYSTEM_FAILED)
        fuzz_report("the system is blamed for an input: %s", error->message);
    fuzz_require(!pt_failed(error) || error->message[0], "an input is refused with no reason");
}

void fuzz_require_printable(const char *text)
{
    const char *line = text;
    while (*text) {
        uint32_t character = pt_utf8_next(&text);
        if (character == '\n')
            line = text;
        else if (pt_is_control(character))
            fuzz_report("a control character is printed in: %.300s", line);
    }
}
