/* Reads a file's content piece by piece. A file whose name ends in .zst is decompressed on the way,
 * and if it was cut short gives all that its whole blocks hold. */
#ifndef PT_SIM_LOG_UNPACKER_H
#define PT_SIM_LOG_UNPACKER_H

#include "engine/error.h"

#include <stdio.h>

/* Close it whether or not it opened. */
typedef struct {
    const char *path;
    uint64_t offset; /* how many of the file's own bytes have been used */
    bool in_frame;   /* whether those end inside a compressed frame */

    FILE *file;
    struct ZSTD_DCtx_s *zstd; /* NULL for a plain file */
    uint64_t limit;           /* the offset at which a compressed one counts as ended */
    char *input;
    size_t input_size;
    size_t input_used;
} pt_unpacker;

bool pt_is_compressed(const char *path);

/* Borrows `path`. */
bool pt_unpacker_open(pt_unpacker *unpacker, const char *path, pt_error *error);
void pt_unpacker_close(pt_unpacker *unpacker);

/* Gives up to `room` bytes, all from one frame. Returns how many: 0 at the end, or after an error.
 */
size_t pt_unpacker_read(pt_unpacker *unpacker, char *out, size_t room, pt_error *error);

#endif
