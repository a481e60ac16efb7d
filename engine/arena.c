#include "engine/arena.h"

#include <stdlib.h>
#include <string.h>

struct pt_arena_piece {
    struct pt_arena_piece *before;
    max_align_t bytes[];
};

void *pt_arena_take(pt_arena *arena, size_t count, size_t size, pt_error *error)
{
    struct pt_arena_piece *piece = NULL;
    if (size == 0 || count <= (PTRDIFF_MAX - sizeof *piece) / size)
        piece = calloc(1, sizeof *piece + count * size);
    if (!piece) {
        pt_fail_memory(error);
        return NULL;
    }
    piece->before = arena->last;
    arena->last = piece;
    return piece->bytes;
}

const char *pt_arena_copy(pt_arena *arena, const char *string, pt_error *error)
{
    size_t size = strlen(string) + 1;
    char *copy = pt_arena_take(arena, size, 1, error);
    return copy ? memcpy(copy, string, size) : "";
}

void pt_arena_free(pt_arena *arena)
{
    struct pt_arena_piece *piece = arena->last;
    arena->last = NULL;
    while (piece) {
        struct pt_arena_piece *before = piece->before;
        free(piece);
        piece = before;
    }
}
