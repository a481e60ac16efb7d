#include "engine/script/values.h"

#include "engine/names.h"
#include "engine/rng.h"

#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_DEPTH = 100, SLOTS_A_LEVEL = 3 };

#define LARGEST_WHOLE 9007199254740992.0 /* 2^53 */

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

uint64_t pt_hash_value(lua_State *lua)
{
    bool skips = lua_istable(lua, 1) && lua_istable(lua, 2);
    return skips ? hash_table(lua, 1, 2, 0) : hash_value(lua, 1, 0);
}

/* Making JSON calls nothing of Lua's that allocates, so no error can cross these frames. */
typedef struct {
    lua_State *lua;
    bool exact_keys;
    pt_error *error;
} maker;

/* A key of a table, which keeps `text` alive. */
typedef struct {
    const char *text; /* NULL for a number */
    size_t length;
    double number;
    json_t *value;
} entry;

static int compare_entries(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    if (a->text && b->text)
        return strcmp(a->text, b->text);
    if (a->text || b->text)
        return a->text ? 1 : -1;
    return (a->number > b->number) - (a->number < b->number);
}

static bool needs_apostrophe(const char *key)
{
    const char *digits = key + (*key == '-');
    return *key == '\'' || (*digits && !digits[strspn(digits, "0123456789")]);
}

/* Takes the entry's value. */
static void set_entry(const maker *self, json_t *object, const entry *item)
{
    pt_text key = {0};
    if (!item->text)
        pt_text_printf(&key, "%.0f", item->number + 0.0);
    else if (self->exact_keys && needs_apostrophe(item->text))
        pt_text_printf(&key, "'%s", item->text);
    const char *name = key.length ? pt_text_string(&key) : item->text;
    if (json_object_set_new(object, name, item->value) != 0 ||
        (item->text && strlen(item->text) != item->length))
        pt_fail(self->error, "the script has a key that is not UTF-8 text");
    pt_text_free(&key);
}

static json_t *make_value(const maker *self, int depth);

static json_t *make_object(const maker *self, size_t size, int depth)
{
    lua_State *lua = self->lua;
    entry *entries = calloc(size + 1, sizeof *entries);
    if (!entries)
        return NULL;
    entry *next = entries;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), next++) {
        if (lua_type(lua, -2) == LUA_TSTRING)
            next->text = lua_tolstring(lua, -2, &next->length);
        else
            next->number = lua_tonumber(lua, -2);
        next->value = make_value(self, depth + 1);
    }
    qsort(entries, size, sizeof *entries, compare_entries);
    json_t *object = json_object();
    for (size_t i = 0; i < size; i++)
        set_entry(self, object, &entries[i]);
    free(entries);
    return object;
}

static json_t *make_list(const maker *self, size_t size, int depth)
{
    json_t *list = json_array();
    for (int i = 1; i <= (int)size; i++) {
        lua_rawgeti(self->lua, -1, i);
        if (json_array_append_new(list, make_value(self, depth + 1)) != 0)
            pt_fail_memory(self->error);
        lua_pop(self->lua, 1);
    }
    return list;
}

static json_t *make_table(const maker *self, int depth)
{
    lua_State *lua = self->lua;
    size_t size = 0;
    double highest = 0;
    bool is_list = !lua_getmetatable(lua, -1);
    lua_pop(lua, is_list ? 0 : 1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), size++) {
        double key = lua_type(lua, -2) == LUA_TNUMBER ? lua_tonumber(lua, -2) : 0;
        is_list = is_list && key >= 1 && key == floor(key);
        highest = fmax(highest, key);
    }
    if (is_list && highest == (double)size)
        return make_list(self, size, depth);
    return make_object(self, size, depth);
}

static json_t *make_value(const maker *self, int depth)
{
    lua_State *lua = self->lua;
    int type = lua_type(lua, -1);
    json_t *json = NULL;
    if (pt_failed(self->error))
        return NULL;
    if (type == LUA_TTABLE && depth < MAX_DEPTH) {
        json = make_table(self, depth);
    } else if (type == LUA_TBOOLEAN) {
        json = json_boolean(lua_toboolean(lua, -1));
    } else if (type == LUA_TNUMBER) {
        double number = lua_tonumber(lua, -1);
        bool whole = number == floor(number) && fabs(number) <= LARGEST_WHOLE;
        json = whole ? json_integer((json_int_t)number) : json_real(number);
    } else if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, -1, &length);
        json = strlen(text) == length ? json_string(text) : NULL;
    }
    if (!json && type == LUA_TSTRING)
        pt_fail(self->error, "the script has a string that is not UTF-8 text");
    else if (!json)
        pt_fail(self->error, "the script has a %s that cannot be saved", lua_typename(lua, type));
    return json;
}

json_t *pt_make_json(lua_State *lua, bool exact_keys, pt_error *error)
{
    luaL_checkstack(lua, SLOTS_A_LEVEL * (MAX_DEPTH + 1), "no room to write JSON");
    pt_error flaw = {0};
    json_t *json = make_value(&(maker){lua, exact_keys, &flaw}, 0);
    if (!pt_failed(&flaw))
        return json;
    json_decref(json);
    pt_fail_as(error, flaw.status, "%s", flaw.message);
    return NULL;
}
