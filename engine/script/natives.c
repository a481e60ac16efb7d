#include "engine/script/natives.h"

#include "engine/embedded.h"
#include "engine/names.h"
#include "engine/scene.h"
#include "engine/script/values.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

enum { MAX_FRAMES = 100 };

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

/* absorb(value, skipped): folds a value into the bridge's hash, but for the keys in `skipped`. */
static int absorb(lua_State *lua)
{
    pt_bridge *bridge = &pt_vm_of(lua)->bridge;
    lua_settop(lua, 2);
    bridge->hash = pt_mix(bridge->hash, pt_hash_value(lua));
    return 0;
}

/* keys(table): a new list of its keys, in no fixed order. */
static int keys(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_createtable(lua, 8, 0);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 2, ++count);
    }
    return 1;
}

/* clear(table): empties it, and keeps its room. */
static int clear(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, 1);
    }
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

/* fold(text): in lower case, as keys of JSON are read. */
static int fold(lua_State *lua)
{
    pt_text *folded = &pt_vm_of(lua)->folded;
    pt_text_clear(folded);
    pt_name_add_folded(folded, luaL_checkstring(lua, 1));
    if (folded->failed)
        return luaL_error(lua, "not enough memory");
    lua_pushstring(lua, pt_text_string(folded));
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
    lua_pushfstring(lua, "%s%s" PT_OUT_OF_MEMORY "%s", place, *place ? ": " : "",
                    *place ? "" : PT_FIND_LINE);
    return 1;
}

/* In the same frame, so that the function's errors read as they would have. */
static int note_and_call(lua_State *lua)
{
    pt_vm_note_place(lua);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* noting(f): for a function in C with no upvalues, in which no hook fires however long it takes. */
static int noting(lua_State *lua)
{
    if (lua_gettop(lua) != 1 || !lua_tocfunction(lua, 1) || lua_getupvalue(lua, 1, 1))
        return luaL_error(lua, "expected a plain function in C");
    lua_pushcclosure(lua, note_and_call, 1);
    return 1;
}

typedef struct {
    const char *file;
    int line;
} place;

static int compare_places(const void *first, const void *second)
{
    const place *a = first;
    const place *b = second;
    int order = strcmp(a->file, b->file);
    return order ? order : a->line - b->line;
}

/* Where the stack runs out is an accident of what has been compiled, and may be in a helper. So
 * this takes the first line, in the order of the source, that is on the stack more than once. */
static place find_recursion(lua_State *lua)
{
    place places[MAX_FRAMES];
    size_t count = 0;
    lua_Debug frame;
    for (int level = 0; level < MAX_FRAMES && lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.source[0] == '@' && frame.currentline > 0)
            places[count++] = (place){frame.source + 1, frame.currentline};
    }
    place innermost = count > 0 ? places[0] : (place){0};
    qsort(places, count, sizeof *places, compare_places);
    for (size_t i = 1; i < count; i++) {
        if (compare_places(&places[i - 1], &places[i]) == 0)
            return places[i];
    }
    return innermost;
}

/* After a stack overflow there is no room to run Lua, so this finds the script's line itself. */
static int handle_error(lua_State *lua)
{
    if (lua_type(lua, 1) != LUA_TSTRING || !strstr(lua_tostring(lua, 1), "stack overflow")) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 1, 1);
        return 1;
    }
    place found = find_recursion(lua);
    if (found.file)
        lua_pushfstring(lua, "%s:%d: " PT_OVERFLOW, found.file, found.line);
    return 1;
}

/* handler(explain): a message handler that calls `explain` if it can. */
static int handler(lua_State *lua)
{
    lua_pushcclosure(lua, handle_error, 1);
    return 1;
}

static void push_words(lua_State *lua, const char *const *words)
{
    lua_newtable(lua);
    for (int i = 0; words[i]; i++) {
        lua_pushstring(lua, words[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* scene_words(): the engine's lists of colours, layouts and shapes. */
static int scene_words(lua_State *lua)
{
    push_words(lua, pt_colour_names);
    push_words(lua, pt_layout_names);
    push_words(lua, pt_shape_names);
    return 3;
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
        {"handler", handler},
        {"keys", keys},
        {"clear", clear},
        {"unknown", unknown},
        {"fold", fold},
        {"find_module", find_module},
        {"find_sheet", find_sheet},
        {"scene_words", scene_words},
        {"load_file", load_file},
        {"open_ffi", luaopen_ffi},
        {"noting", noting},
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
