/* Packs whose game is a plugin: {"format": 1, "game": NAME, "plugin": HASH, SETTING: VALUE, ...}.
 *
 * Loading a plugin runs its code. So only a file that the user named on the command line is ever
 * loaded, whatever a run, a saved position or a scenario may say. */
#ifndef PT_SIM_PLUGINS_PLUGIN_PACK_H
#define PT_SIM_PLUGINS_PLUGIN_PACK_H

#include "sim/load/pack.h"

bool pt_is_plugin_file(const char *path);
bool pt_is_plugin_pack(const json_t *pack);

/* Allows a file that the user named, and borrows `path`. Call it before any pack is loaded. */
void pt_plugin_allow(const char *path);

/* Forgets those files. Packs that have loaded keep their games. */
void pt_plugin_allow_none(void);

/* The allowed file that a pack's hash is of, or NULL. */
const char *pt_plugin_file_of(const json_t *pack);

/* pt_pack_load for a source whose main file is a plugin. */
bool pt_plugin_pack_load(pt_pack *pack, pt_source *source, pt_error *error);

/* Gives a pack the game of the allowed file that has its hash, if it is a plugin's. */
bool pt_plugin_pack_attach(pt_pack *pack, pt_error *error);

#endif
