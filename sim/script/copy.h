/* What a script's copy needs beyond its files. */
#ifndef PT_SIM_SCRIPT_COPY_H
#define PT_SIM_SCRIPT_COPY_H

#include "sim/load/pack.h"

#define PT_EDITOR_SETTINGS ".luarc.json"
#define PT_EDITOR_FOLDER ".playtest"

/* Sets `name` to what reports will call a copy in `folder`: that folder's own name, as one word. It
 * is empty if there is no word to be made of it. */
void pt_script_name_for(const char *folder, pt_text *name);

/* Rewrites the main file's `name = "OLD"`. Returns false if it has no such words. */
bool pt_script_rename(pt_text *source, const char *old_name, const char *new_name);

/* Lets the Lua language server see the API, the library and the shipped games that `pack` builds
 * on. Files that are there already are left as they are. */
bool pt_script_set_up_editor(const pt_pack *pack, const char *folder, pt_error *error);

#endif
