/* Changes to a loaded pack. After a failure, the pack may be partly changed. */
#ifndef PT_SIM_LOAD_EDIT_H
#define PT_SIM_LOAD_EDIT_H

#include "engine/reader.h"
#include "sim/load/pack.h"

/* Applies "PATH=VALUE". VALUE is JSON if it parses and text if not; it is a comma list where the
 * old value is a list, and may be a count such as 10k where that is a number. In a pack that
 * brings its own game, it is always text where that is text. */
bool pt_pack_set(pt_pack *pack, const char *setting, pt_error *error);

/* The same for a setting that is not from --set: errors name it alone. */
bool pt_pack_vary(pt_pack *pack, const char *setting, pt_error *error);

/* People leave out an entry's section, or guess the wrong one. If that is why `path` failed, this
 * replaces the error with one that says so. */
void pt_suggest_section(json_t *json, const char *path, pt_error *error);

/* Applies the JSON Merge Patch (RFC 7386) in a file. A null for a key that is not there is an
 * error, since that is how a misspelt name would go unseen. */
bool pt_pack_patch(pt_pack *pack, const char *path, pt_error *error);

/* The same for a patch that has been read, from `file`. */
bool pt_pack_merge(pt_pack *pack, const pt_node *patch, const char *file);

#endif
