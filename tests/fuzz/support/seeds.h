/* The inputs that fuzzing starts from. They are made afresh, so they follow the formats. */
#ifndef PT_TESTS_FUZZ_SUPPORT_SEEDS_H
#define PT_TESTS_FUZZ_SUPPORT_SEEDS_H

#include "engine/text.h"

#include <jansson.h>

/* Start from {0}. */
typedef struct {
    pt_text *inputs;
    int count;
} fuzz_seeds;

/* Starts a seed with this head. Parts are added to the newest. */
void fuzz_seed(fuzz_seeds *seeds, const char *format, ...) PT_PRINTF(2, 3);

void fuzz_seed_bytes(fuzz_seeds *seeds, const char *name, const char *bytes, size_t size);
void fuzz_seed_text(fuzz_seeds *seeds, const char *name, const char *format, ...) PT_PRINTF(3, 4);

/* Takes over `json`. */
void fuzz_seed_json(fuzz_seeds *seeds, const char *name, json_t *json);

/* Adds the file `name` of a folder, if it is there. */
void fuzz_seed_file(fuzz_seeds *seeds, const char *folder, const char *name);

void fuzz_seeds_free(fuzz_seeds *seeds);

#endif
