/* Memory that is taken piece by piece and released all at once, for compiled rules. */
#ifndef PT_ENGINE_ARENA_H
#define PT_ENGINE_ARENA_H

#include "engine/error.h"

/* Start from {0}. */
typedef struct {
    struct pt_arena_piece *last;
} pt_arena;

/* Zeroed memory for `count` items. On failure, fills `error` and returns NULL. */
void *pt_arena_take(pt_arena *arena, size_t count, size_t size, pt_error *error);

/* A copy of `string`. On failure, fills `error` and returns "". */
const char *pt_arena_copy(pt_arena *arena, const char *string, pt_error *error);

void pt_arena_free(pt_arena *arena);

#endif
