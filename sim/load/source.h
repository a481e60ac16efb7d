/* Where a pack's files are: built into the program, or on disk. */
#ifndef PT_SIM_LOAD_SOURCE_H
#define PT_SIM_LOAD_SOURCE_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

#define PT_PACK_FILE "pack.json"
#define PT_SCRIPT_FILE "game.lua"
#define PT_SCRIPT_ENDING ".lua"

typedef struct {
    bool shipped;
    pt_text folder;
    const char *main_file; /* within the folder */
} pt_source;

/* `game` is a shipped game's name, or else a pack's folder or main file; it is borrowed. Free the
 * source whether or not this succeeds. */
bool pt_source_find(pt_source *source, const char *game, pt_error *error);
void pt_source_free(pt_source *source);

/* Returns false, with nothing to free, if there is no such template. */
bool pt_source_find_template(pt_source *source, const char *name);

bool pt_is_shipped(const char *game);
bool pt_is_script_file(const char *path);

/* The main file of the game in a folder on disk, or NULL if it holds no game. */
const char *pt_main_file_in(const char *folder);

/* A path that a game gives for a file of its own, without any "./"; NULL if it leads elsewhere. */
const char *pt_source_own_file(const char *path);

/* Sets `out` to what messages call one of the pack's files, and returns its string. */
const char *pt_source_name(pt_source *source, const char *file, pt_text *out);

bool pt_source_has(pt_source *source, const char *file);
bool pt_source_read(pt_source *source, const char *file, pt_text *out, pt_error *error);

/* All the files in its folder and under it, as pt_list_files gives them. */
json_t *pt_source_files(pt_source *source, pt_error *error);

#endif
