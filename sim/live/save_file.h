/* A file that is replaced whole, and only by one who has seen what it holds now. */
#ifndef PT_SIM_LIVE_SAVE_FILE_H
#define PT_SIM_LIVE_SAVE_FILE_H

#include "engine/error.h"
#include "engine/text.h"

/* Start from {0}, and free it. */
typedef struct {
    char *path;
    pt_text content; /* as last read or written */
    bool is_known;   /* whether there has been such a time; if not, the file must not exist */
    bool is_forced;  /* the next write replaces whatever is there */
    bool was_beaten; /* the last write failed because another had come first */
} pt_save_file;

/* Names a file that is yet to be written. One that is there is refused unless `force`. */
bool pt_save_file_claim(pt_save_file *file, const char *path, bool force, pt_error *error);

/* Reads a file into file->content. It takes no lock, and writes nothing. */
bool pt_save_file_read(pt_save_file *file, const char *path, pt_error *error);

/* Replaces the file in one step, and returns once that is on the disk. Of writers that read the
 * same content, in any threads or processes, one succeeds; the others fail with PT_CHECK_FAILED.
 * A writer that is killed leaves at most ".NAME.part" beside it, which the next one takes over. */
bool pt_save_file_write(pt_save_file *file, const pt_text *content, pt_error *error);

void pt_save_file_free(pt_save_file *file);

#endif
