/* Where a pack's files are: built into the program, or on disk. */
#ifndef PT_SIM_LOAD_SOURCE_H
#define PT_SIM_LOAD_SOURCE_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

#define PT_PACK_FILE "pack.json"

typedef struct {
    bool shipped;
    pt_text folder;
    const char *main_file; /* within the folder */
} pt_source;

/* `game` is a shipped game's name, or else a pack's folder or main file; it is borrowed. Free the
 * source whether or not this succeeds. */
bool pt_source_find(pt_source *source, const char *game, pt_error *error);
void pt_source_free(pt_source *source);

bool pt_is_shipped(const char *game);

/* Sets `out` to what messages call one of the pack's files, and returns its string. */
const char *pt_source_name(pt_source *source, const char *file, pt_text *out);

bool pt_source_has(pt_source *source, const char *file);
bool pt_source_read(pt_source *source, const char *file, pt_text *out, pt_error *error);

/* All the files in its folder and under it, as pt_list_files gives them. */
json_t *pt_source_files(pt_source *source, pt_error *error);

#endif
