/* Files named from one another. Each function sets `out`. */
#ifndef PT_SIM_SCENARIO_PATHS_H
#define PT_SIM_SCENARIO_PATHS_H

#include "engine/text.h"

/* The part after the last slash. */
const char *pt_path_name(const char *path);

/* The path of `file` as the file at `from` names it. */
const char *pt_path_beside(pt_text *out, const char *from, const char *file);

/* Takes out each "./" and "folder/../". Only for paths that hold no symbolic link. */
void pt_path_shorten(pt_text *path);

/* The way from `folder` to `target`, which starts with "./" or "../" so that it is never taken for
 * a game's name, or is the whole path if they share only the root. False if either is missing. */
bool pt_path_between(pt_text *out, const char *folder, const char *target);

/* The nearest folder with a pack that `file` lies in or under. False if there is none. */
bool pt_path_of_pack_over(pt_text *out, const char *file);

#endif
