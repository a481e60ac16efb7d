/* Dotted paths into a JSON document: "characters.wizard.craft", "seats.2.gold".
 * Keys match in any letter case, and list items count from 1. */
#ifndef PT_ENGINE_PATH_H
#define PT_ENGINE_PATH_H

#include "engine/error.h"

#include <jansson.h>

/* The value at `path`, borrowed from `root`. */
json_t *pt_path_get(json_t *root, const char *path, pt_error *error);

/* Puts a copy of `value` at `path`. Only the last key may be new, and the item after a list's last
 * adds to it. A step of `*` stands for every entry, and null removes. After a failure, `root` may
 * be partly changed. */
bool pt_path_set(json_t *root, const char *path, const json_t *value, pt_error *error);

#endif
