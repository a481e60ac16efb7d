/* Edits inputs so that most stay well formed, and get past the parser to the code behind it. */
#ifndef PT_TESTS_FUZZ_MUTATOR_MUTATOR_H
#define PT_TESTS_FUZZ_MUTATOR_MUTATOR_H

#include "engine/rng.h"
#include "engine/text.h"

#include <jansson.h>

/* Start from {0}, and learn from at least one input. It lasts as long as the program. */
typedef struct {
    pt_rng rng;
    json_t
        *values; /* by key, a list of the values that it has had; a list's items are under "[key" */
    json_t *objects; /* likewise, of objects alone: where members may be borrowed from */
    json_t *keys;    /* a list of the keys of `values` */
    json_t *words;   /* a list of all keys, words of text, and short strings */
    json_t *known;   /* as keys, all that has been learnt, so that nothing is kept twice */
} fuzz_mutator;

void fuzz_mutator_learn(fuzz_mutator *mutator, const char *bytes, size_t size);

/* Appends the input with one of its parts changed. */
void fuzz_mutate(fuzz_mutator *mutator, const char *bytes, size_t size, pt_text *out);

/* The rest is for the mutator's own files. */

enum { FUZZ_KEY_SIZE = 64 };

static inline size_t fuzz_pick(fuzz_mutator *mutator, size_t count)
{
    return pt_rng_below(&mutator->rng, (uint32_t)count);
}

/* Borrowed; NULL if the list is empty or NULL. */
static inline json_t *fuzz_pick_item(fuzz_mutator *mutator, const json_t *list)
{
    size_t count = json_array_size(list);
    return count > 0 ? json_array_get(list, fuzz_pick(mutator, count)) : NULL;
}

/* The length of the run of letters and digits at the start of `text`. */
size_t fuzz_word_length(const char *text);

void fuzz_mutate_json(fuzz_mutator *mutator, json_t *root);
void fuzz_mutate_text(fuzz_mutator *mutator, pt_text *text);

#endif
