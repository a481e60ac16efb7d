/* Finds the files that a script asks for: in its own folder, the library and the shipped games, and
 * nowhere else. */
#ifndef PT_SIM_SCRIPT_FINDER_H
#define PT_SIM_SCRIPT_FINDER_H

#include "engine/script/script.h"
#include "sim/load/source.h"

/* A file of the game's own goes by its path in the game's folder, so that a pack is the same
 * wherever that folder is. Any other has this in front of its path under games/. */
#define PT_BUILT_IN "<built-in>/"

#define PT_LIBRARY_FOLDER "lib"

/* The path under games/ of a built-in file, or NULL for one of the game's own. */
const char *pt_built_in_path(const char *file);

typedef struct {
    pt_source *source;
    json_t *files; /* gains, as keys, the files of the game's own that its main file needs */
} pt_script_home;

/* It borrows `home`. */
pt_script_finder pt_script_finder_for(pt_script_home *home);

#endif
