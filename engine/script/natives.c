#include "engine/script/natives.h"

#include "engine/embedded.h"
#include "engine/names.h"

#include <lauxlib.h>
#include <lualib.h>

enum { MAX_DEPTH = 100 };

void pt_load_runtime_file(lua_State *lua, const char *name)
{
    const char *path = lua_pushfstring(lua, "%s.lua", name);
    const char *chunk = lua_pushfstring(lua, "=playtest/%s", name);
    for (int i = 0; i < pt_runtime_file_count; i++) {
        const pt_embedded_file *file = &pt_runtime_files[i];
        if (strcmp(file->path, path) != 0)
            continue;
        if (luaL_loadbuffer(lua, (const char *)file->bytes, file->size, chunk) != 0)
            lua_error(lua);
        lua_replace(lua, -3);
        lua_pop(lua, 1);
        return;
    }
    luaL_error(lua, "the runtime has no %s", path);
}

static void push_list(lua_State *lua, const json_t *list)
{
    lua_createtable(lua, (int)json_array_size(list), 0);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        pt_push_json(lua, json_is_null(item) ? json_false() : item);
        lua_rawseti(lua, -2, (int)i + 1);
    }
}

static void push_object(lua_State *lua, const json_t *object)
{
    const char *key;
    json_t *value;
    lua_newtable(lua);
    json_object_foreach ((json_t *)object, key, value) {
        pt_push_json(lua, value);
        lua_setfield(lua, -2, key);
    }
}

void pt_push_json(lua_State *lua, const json_t *json)
{
    luaL_checkstack(lua, 4, "the data is nested too deeply");
    if (json_is_array(json))
        push_list(lua, json);
    else if (json_is_object(json))
        push_object(lua, json);
    else if (json_is_string(json))
        lua_pushlstring(lua, json_string_value(json), json_string_length(json));
    else if (json_is_number(json))
        lua_pushnumber(lua, json_number_value(json));
    else if (json_is_boolean(json))
        lua_pushboolean(lua, json_is_true(json));
    else
        lua_pushnil(lua);
}

static uint64_t hash_table(lua_State *lua, int table, int skipped, int depth);

/* Of the value at `index`, which counts from the bottom of the stack. */
static uint64_t hash_value(lua_State *lua, int index, int depth)
{
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER) {
        double number = lua_tonumber(lua, index) + 0.0; /* the sum turns -0 into 0 */
        uint64_t bits;
        memcpy(&bits, &number, sizeof bits);
        return pt_mix(LUA_TNUMBER, bits);
    }
    if (type == LUA_TSTRING)
        return pt_name_hash(lua_tostring(lua, index));
    if (type == LUA_TTABLE)
        return hash_table(lua, index, 0, depth + 1);
    return pt_mix((uint64_t)type, (uint64_t)lua_toboolean(lua, index));
}

static bool is_skipped(lua_State *lua, int key, int skipped)
{
    lua_pushvalue(lua, key);
    lua_rawget(lua, skipped);
    bool found = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return found;
}

/* A sum, since the order of the entries differs between processes. */
static uint64_t hash_table(lua_State *lua, int table, int skipped, int depth)
{
    if (depth > MAX_DEPTH || !lua_checkstack(lua, 4))
        luaL_error(lua, "the state holds a table inside itself");
    uint64_t sum = LUA_TTABLE;
    int key = lua_gettop(lua) + 1;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (!skipped || !is_skipped(lua, key, skipped))
            sum += pt_mix(hash_value(lua, key, depth), hash_value(lua, key + 1, depth));
    }
    return sum;
}

/* absorb(value, skipped): folds a value into the bridge's hash, but for the keys in `skipped`. */
static int absorb(lua_State *lua)
{
    pt_bridge *bridge = &pt_vm_of(lua)->bridge;
    lua_settop(lua, 2);
    bool skips = lua_istable(lua, 1) && lua_istable(lua, 2);
    bridge->hash = pt_mix(bridge->hash, skips ? hash_table(lua, 1, 2, 0) : hash_value(lua, 1, 0));
    return 0;
}

/* unknown(what, wanted, names): the message for a name that is not among `names`. */
static int unknown(lua_State *lua)
{
    const char *what = luaL_checkstring(lua, 1);
    pt_suggestion suggestion = {.wanted = luaL_checkstring(lua, 2)};
    luaL_checktype(lua, 3, LUA_TTABLE);
    for (int i = 1; i <= (int)lua_objlen(lua, 3); i++) {
        lua_rawgeti(lua, 3, i);
        if (lua_type(lua, -1) == LUA_TSTRING)
            pt_suggestion_offer(&suggestion, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    pt_error error = {0};
    pt_fail_unknown(&error, what, &suggestion);
    lua_pushstring(lua, error.message);
    return 1;
}

static int same_name(lua_State *lua)
{
    lua_pushboolean(lua, pt_name_equal(luaL_checkstring(lua, 1), luaL_checkstring(lua, 2)));
    return 1;
}

static int push_failure(lua_State *lua, const pt_error *error)
{
    lua_pushnil(lua);
    lua_pushstring(lua, error->message);
    return 2;
}

/* find_module(name, from): its file and text, or nil and why not. */
static int find_module(lua_State *lua)
{
    pt_vm *vm = pt_vm_of(lua);
    pt_error error = {0};
    pt_text_clear(&vm->found_file);
    pt_text_clear(&vm->found_text);
    if (!vm->finder->module(vm->finder->user, lua_tostring(lua, 1), lua_tostring(lua, 2),
                            &vm->found_file, &vm->found_text, &error))
        return push_failure(lua, &error);
    lua_pushstring(lua, pt_text_string(&vm->found_file));
    lua_pushlstring(lua, pt_text_string(&vm->found_text), vm->found_text.length);
    if (!vm->found_file.failed && !vm->found_text.failed)
        return 2;
    pt_fail_memory(&error);
    return push_failure(lua, &error);
}

/* find_sheet(name, from): its rows, or nil and why not. */
static int find_sheet(lua_State *lua)
{
    pt_vm *vm = pt_vm_of(lua);
    const pt_script_finder *finder = vm->finder;
    pt_error error = {0};
    json_decref(vm->found_sheet);
    vm->found_sheet = NULL;
    if (finder->sheet)
        vm->found_sheet =
            finder->sheet(finder->user, lua_tostring(lua, 1), lua_tostring(lua, 2), &error);
    if (!vm->found_sheet) {
        pt_fail(&error, "no sheet can be read here");
        return push_failure(lua, &error);
    }
    pt_push_json(lua, vm->found_sheet);
    return 1;
}

static int out_of_memory(lua_State *lua)
{
    const char *place = pt_vm_of(lua)->last_place;
    lua_pushfstring(lua, "%s%s" PT_OUT_OF_MEMORY, place, *place ? ": " : "");
    return 1;
}

static int load_file(lua_State *lua)
{
    pt_load_runtime_file(lua, luaL_checkstring(lua, 1));
    return 1;
}

void pt_push_natives(lua_State *lua)
{
    static const luaL_Reg natives[] = {
        {"absorb", absorb},
        {"unknown", unknown},
        {"same_name", same_name},
        {"find_module", find_module},
        {"find_sheet", find_sheet},
        {"load_file", load_file},
        {"open_ffi", luaopen_ffi},
        {"out_of_memory", out_of_memory},
        {NULL, NULL},
    };
    lua_newtable(lua);
    luaL_register(lua, NULL, natives);
    lua_pushlightuserdata(lua, &pt_vm_of(lua)->bridge);
    lua_setfield(lua, -2, "bridge");
    lua_pushinteger(lua, sizeof(pt_bridge));
    lua_setfield(lua, -2, "bridge_size");
}
