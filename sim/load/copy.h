/* Copies a pack's files byte for byte, so that their comments and layout are kept. */
#ifndef PT_SIM_LOAD_COPY_H
#define PT_SIM_LOAD_COPY_H

#include "sim/load/pack.h"

/* Copies all of a shipped pack, or the files that a pack on disk names, its scenarios and the other
 * files of a game's kinds in its folder. A script takes the name of `folder`, if it spells out its
 * own. It overwrites nothing, and a failure leaves none of the files. Returns an object that has
 * the new files' names as its keys, which the caller owns. */
json_t *pt_pack_copy(const pt_pack *pack, pt_source *source, const char *folder, pt_error *error);

#endif
