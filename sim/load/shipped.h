/* What is under games/, found by its folders alone. Nothing here runs a script. */
#ifndef PT_SIM_LOAD_SHIPPED_H
#define PT_SIM_LOAD_SHIPPED_H

#include "sim/load/embedded.h"

#include <jansson.h>

#define PT_TEMPLATES "templates/"

/* By its path under games/; NULL if there is none. */
const pt_embedded_file *pt_shipped_file(const char *path);

/* The sorted names of the folders in `within`, which is "" or PT_TEMPLATES, that hold a script. The
 * caller owns the list. */
json_t *pt_shipped_scripts(const char *within);

/* The sorted names of a C game's further packs, which are in folders called GAME-SOMETHING. With
 * NULL, those of every game. The caller owns the list. */
json_t *pt_shipped_packs(const char *game);

#endif
