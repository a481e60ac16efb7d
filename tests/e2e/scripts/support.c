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

const char *trap_line(const char *mark)
{
    const char *found = succeed(formatted("grep -n -e '-- %s$' trap.lua", mark));
    return formatted("trap.lua:%ld:", strtol(found, NULL, 10));
}
