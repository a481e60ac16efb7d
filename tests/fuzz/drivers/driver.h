/* What both drivers do with the one target that they are linked to. */
#ifndef PT_TESTS_FUZZ_DRIVERS_DRIVER_H
#define PT_TESTS_FUZZ_DRIVERS_DRIVER_H

#include "tests/fuzz/target.h"

static inline void fuzz_collect_seeds(fuzz_seeds *seeds)
{
    fuzz_sandbox_enter();
    fuzz_make_seeds(seeds);
    fuzz_sandbox_leave();
}

/* Returns the reader's verdict. */
static inline pt_error fuzz_try(const char *bytes, size_t size)
{
    pt_error error = {0};
    fuzz_input input;
    fuzz_input_split(&input, bytes, size);
    fuzz_sandbox_enter();
    fuzz_read(&input, &error);
    fuzz_require_fair_verdict(&error);
    fuzz_sandbox_leave();
    fuzz_input_free(&input);
    return error;
}

#endif
