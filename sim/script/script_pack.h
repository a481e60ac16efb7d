/* Packs that are scripts, and bring their own game. */
#ifndef PT_SIM_SCRIPT_SCRIPT_PACK_H
#define PT_SIM_SCRIPT_SCRIPT_PACK_H

#include "sim/load/pack.h"

/* pt_pack_load for a source whose main file is a script. */
bool pt_script_pack_load(pt_pack *pack, pt_source *source, pt_error *error);

/* Gives a pack the game of the sources that it holds, if it holds any. */
bool pt_script_pack_attach(pt_pack *pack, pt_error *error);

#endif
