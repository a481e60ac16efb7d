/* What a file in tests/fuzz/targets/ defines, and what it may call. See docs/fuzzing.md. */
#ifndef PT_TESTS_FUZZ_TARGET_H
#define PT_TESTS_FUZZ_TARGET_H

#include "tests/fuzz/support/findings.h"
#include "tests/fuzz/support/games.h"
#include "tests/fuzz/support/input.h"
#include "tests/fuzz/support/sandbox.h"
#include "tests/fuzz/support/seeds.h"

/* Both start in an empty folder. */

/* Adds inputs that the reader accepts. */
void fuzz_make_seeds(fuzz_seeds *seeds);

/* Gives the input to the reader, and uses whatever that accepts. A refusal goes in `error`. */
void fuzz_read(const fuzz_input *input, pt_error *error);

#endif
