#include "engine/script/vm.h"

#include "engine/script/natives.h"
#include "engine/script/values.h"

#include <lauxlib.h>
#include <luajit.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOOK_INTERVAL = 1000, MOST_FRAMES = 100 };

void pt_vm_note_place(lua_State *lua)
{
    pt_vm *vm = pt_vm_of(lua);
    lua_Debug frame;
    for (int level = 0; level < MOST_FRAMES && lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.source[0] == '@' && frame.currentline > 0) {
            snprintf(vm->last_place, sizeof vm->last_place, "%s:%d", frame.source + 1,
                     frame.currentline);
            return;
        }
    }
}

static void spend_budget(lua_State *lua, lua_Debug *frame)
{
    pt_vm *vm = pt_vm_of(lua);
    pt_vm_note_place(lua);
    if (frame->event != LUA_HOOKCOUNT)
        return;
    lua_sethook(lua, spend_budget, LUA_MASKCOUNT, HOOK_INTERVAL);
    vm->spent += HOOK_INTERVAL;
    if (vm->spent <= vm->budget)
        return;
    vm->spent = INT64_MIN; /* so that the message handler can run */
    /* A coroutine forgets the line that it died at, so the message says it, as Lua's own do. */
    bool in_script =
        lua_getinfo(lua, "Sl", frame) && frame->source[0] == '@' && frame->currentline > 0;
    lua_pushfstring(lua, "%s%sendless loop: still running after %f instructions",
                    in_script ? vm->last_place : "", in_script ? ": " : "", (lua_Number)vm->budget);
    lua_error(lua);
}

static void *allocate_within_cap(void *user, void *block, size_t old_size, size_t size)
{
    pt_vm *vm = user;
    if (size > old_size && vm->used + (size - old_size) > PT_MEMORY_CAP)
        return NULL;
    /* Text that doubles fills the memory between two counts, so each line to the next is noted. */
    if (PT_UNLIKELY(size > PT_MEMORY_CAP / 16) && vm->budget > 0)
        lua_sethook(vm->lua, spend_budget, LUA_MASKCOUNT | LUA_MASKLINE, HOOK_INTERVAL);
    void *moved = vm->allocate(vm->heap, block, old_size, size);
    if (moved || size == 0)
        vm->used += size - old_size;
    return moved;
}

/* Wraps LuaJIT's own allocator, which is faster than malloc. */
static void cap_memory(pt_vm *vm)
{
    vm->allocate = lua_getallocf(vm->lua, &vm->heap);
    vm->used = (size_t)lua_gc(vm->lua, LUA_GCCOUNT, 0) * 1024 + 1024;
    lua_setallocf(vm->lua, allocate_within_cap, vm);
}

static void open_libraries(lua_State *lua)
{
    static const lua_CFunction openers[] = {
        luaopen_base, luaopen_string, luaopen_table, luaopen_math,
        luaopen_bit,  luaopen_debug,  luaopen_jit,
    };
    for (int i = 0; i < PT_COUNT(openers); i++) {
        lua_pushcfunction(lua, openers[i]);
        lua_call(lua, 0, 0);
    }
}

/* Leaves the runtime's functions in the registry, as a list in the order of pt_call. */
static int boot(lua_State *lua)
{
    open_libraries(lua);
    pt_load_runtime_file(lua, "boot");
    pt_push_natives(lua);
    lua_call(lua, 1, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "calls");
    return 0;
}

/* The stack has room for these, and the key exists, so nothing here allocates. */
static void stack_calls(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, "calls");
    for (int call = 1; call <= PT_CALL_ANSWER; call++)
        lua_rawgeti(lua, 1, call);
    lua_remove(lua, 1);
}

pt_vm *pt_vm_create(pt_error *error)
{
    pt_vm *vm = calloc(1, sizeof *vm);
    if (!vm || !(vm->lua = luaL_newstate())) {
        free(vm);
        pt_fail_memory(error);
        return NULL;
    }
    pt_bridge_init(&vm->bridge);
    cap_memory(vm);
    if (lua_cpcall(vm->lua, boot, NULL) != 0) {
        pt_fail_as(error, PT_SYSTEM_FAILED, "Lua cannot start: %s", lua_tostring(vm->lua, -1));
        pt_vm_destroy(vm);
        return NULL;
    }
    stack_calls(vm->lua);
    return vm;
}

void pt_vm_set_budget(pt_vm *vm, int64_t instructions)
{
    /* No hook fires in code that has been compiled. */
    luaJIT_setmode(vm->lua, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
    luaJIT_setmode(vm->lua, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
    vm->budget = instructions;
    lua_sethook(vm->lua, spend_budget, instructions > 0 ? LUA_MASKCOUNT : 0, HOOK_INTERVAL);
}

void pt_vm_destroy(pt_vm *vm)
{
    if (!vm)
        return;
    /* LuaJIT releases its heap only if it finds its own allocator. */
    lua_setallocf(vm->lua, vm->allocate, vm->heap);
    lua_close(vm->lua);
    pt_text_free(&vm->failure);
    pt_text_free(&vm->folded);
    pt_text_free(&vm->found_file);
    pt_text_free(&vm->found_text);
    json_decref(vm->found_sheet);
    free(vm);
}

static int collect_garbage(lua_State *lua)
{
    lua_gc(lua, LUA_GCCOLLECT, 0);
    return 0;
}

/* Appends the message of a failed call, and takes it off the stack. No handler can run once the
 * memory or the stack is full, so those messages come without a line. */
static void take_message(pt_vm *vm, int status, pt_text *out)
{
    bool readable = lua_type(vm->lua, -1) == LUA_TSTRING;
    const char *message = readable ? lua_tostring(vm->lua, -1) : "the script failed";
    if (status == LUA_ERRMEM || strcmp(message, "stack overflow") == 0) {
        const char *place = vm->last_place;
        pt_text_printf(out, "%s%s%s%s", place, *place ? ": " : "",
                       status == LUA_ERRMEM ? PT_OUT_OF_MEMORY : PT_OVERFLOW,
                       *place ? "" : PT_FIND_LINE);
        lua_cpcall(vm->lua, collect_garbage, NULL);
    } else {
        pt_text_add(out, message);
    }
    lua_settop(vm->lua, PT_CALL_ANSWER);
}

void pt_vm_keep_failure(pt_vm *vm, int status)
{
    if (vm->failure.length == 0)
        take_message(vm, status, &vm->failure);
    lua_settop(vm->lua, PT_CALL_ANSWER);
}

typedef struct {
    const char *name;
    int number;
    const json_t *data;
    json_t *answer;
    pt_error *error;
} question;

/* The runtime returns true, whether keys are to be exact, and the answer; or else false, a path
 * and a message. */
static int put_question(lua_State *lua)
{
    question *asked = lua_touserdata(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, "calls");
    lua_rawgeti(lua, -1, PT_CALL_ANSWER);
    lua_pushstring(lua, asked->name);
    lua_pushinteger(lua, asked->number);
    pt_push_json(lua, asked->data);
    lua_call(lua, 3, 3);
    if (lua_toboolean(lua, -3)) {
        asked->answer = pt_make_json(lua, lua_toboolean(lua, -2), asked->error);
    } else if (!pt_failed(asked->error)) {
        pt_fail(asked->error, "%s", lua_tostring(lua, -1));
        snprintf(asked->error->path, sizeof asked->error->path, "%s", lua_tostring(lua, -2));
    }
    return 0;
}

json_t *pt_vm_ask(pt_vm *vm, const char *name, int number, const json_t *data, pt_error *error)
{
    question asked = {.name = name, .number = number, .data = data, .error = error};
    pt_bridge_lend(&vm->bridge, NULL, NULL);
    pt_vm_beat(vm);
    int status = lua_cpcall(vm->lua, put_question, &asked);
    pt_vm_beat(vm);
    if (status) {
        pt_text message = {0};
        take_message(vm, status, &message);
        pt_fail(error, "%s", pt_text_string(&message));
        pt_text_free(&message);
    }
    return asked.answer;
}
