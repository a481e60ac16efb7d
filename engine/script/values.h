/* Plain Lua values as JSON and as hashes. */
#ifndef PT_ENGINE_SCRIPT_VALUES_H
#define PT_ENGINE_SCRIPT_VALUES_H

#include "engine/error.h"

#include <jansson.h>
#include <lua.h>

/* NULL and null become nil, or false in a list. May raise a Lua error. */
void pt_push_json(lua_State *lua, const json_t *json);

/* The value on top of the stack, as new JSON with its keys in order. A table with a metatable is an
 * object even if it is empty. Keys that are numbers are spelt out; with `exact_keys`, a string that
 * could be taken for one gains a leading apostrophe. May raise a Lua error, before it allocates. */
json_t *pt_make_json(lua_State *lua, bool exact_keys, pt_error *error);

/* Of the value at index 1, leaving out the keys of the table at index 2 if that is one. May raise
 * a Lua error. */
uint64_t pt_hash_value(lua_State *lua);

#endif
