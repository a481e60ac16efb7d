#include "tests/e2e/scripts/support.h"

#include "sim/load/files.h"

#include <stdlib.h>

int enter_with_trap(void **state)
{
    pt_text trap = {0};
    bool entered = pt_file_read("tests/e2e/scripts/trap.lua", &trap, &(pt_error){0}) &&
                   enter_scratch(state) == 0;
    if (entered)
        write_bytes("trap.lua", trap.bytes, trap.length);
    pt_text_free(&trap);
    return entered ? 0 : -1;
}

const char *script_text(const char *format, ...)
{
    pt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return keep_text(&text);
}

const char *trap_line(const char *mark)
{
    const char *found = succeed(script_text("grep -n -e '-- %s$' trap.lua", mark));
    return script_text("trap.lua:%ld:", strtol(found, NULL, 10));
}
