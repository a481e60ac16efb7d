/* An input: a head that may name a game and its players, and then named parts.
 *
 *     talisman 4
 *     -- patch.json --
 *     {"rules": {"carry": 0}}
 *
 * The line break before a part's name, and one at the very end, belong to no part. */
#ifndef PT_TESTS_FUZZ_SUPPORT_INPUT_H
#define PT_TESTS_FUZZ_SUPPORT_INPUT_H

#include "engine/text.h"

enum { FUZZ_MAX_PARTS = 16 };

typedef struct {
    const char *name;
    const char *bytes; /* followed by a zero */
    size_t size;
} fuzz_part;

typedef struct {
    const char *head;
    fuzz_part parts[FUZZ_MAX_PARTS];
    int count;
    pt_text storage;
} fuzz_input;

/* Any bytes make an input. */
void fuzz_input_split(fuzz_input *input, const char *bytes, size_t size);
void fuzz_input_join(const fuzz_input *input, pt_text *out);
void fuzz_input_free(fuzz_input *input);

/* A part that is missing is empty, and has no name. */
const fuzz_part *fuzz_part_named(const fuzz_input *input, const char *name);

/* Sets `line` to the next line of the part, and moves `offset` past it. NULL after the last. */
const char *fuzz_next_line(const fuzz_part *part, size_t *offset, pt_text *line);

#endif
