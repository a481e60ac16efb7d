/* One Lua VM with the host's runtime in it. Every call into it is protected, and no C frame that a
 * Lua error may cross owns anything. */
#ifndef PT_ENGINE_SCRIPT_VM_H
#define PT_ENGINE_SCRIPT_VM_H

#include "engine/script/bridge.h"
#include "engine/script/script.h"

#include <lua.h>
#include <stdatomic.h>

#define PT_MEMORY_CAP ((size_t)256 << 20)
#define PT_OUT_OF_MEMORY "the script needs more than 256 MiB of memory"
#define PT_OVERFLOW "stack overflow: a function calls itself without end"
#define PT_FIND_LINE "; PLAYTEST_COMPILER=off finds the line"

/* The runtime's functions for play stay on the VM's stack, at these indices. */
typedef enum {
    PT_CALL_EXPLAIN = 1, /* the message handler */
    PT_CALL_START,
    PT_CALL_APPLY,
    PT_CALL_COPY,
    PT_CALL_SAMPLE,
    PT_CALL_EVALUATE,
    PT_CALL_FACTS,
    PT_CALL_HASH,
    PT_CALL_CHOOSE,
    PT_CALL_RELEASE,
    PT_CALL_ANSWER, /* for pt_vm_ask */
} pt_call;

typedef struct {
    lua_State *lua;
    pt_bridge bridge;
    _Atomic uint64_t pulse;

    pt_text failure;                    /* empty until something fails */
    const char *fault;                  /* its first line, which the rules keep */
    bool has_seen_setup, has_seen_play; /* see survey.h */
    pt_text folded;                     /* room for natives.c */

    lua_Alloc allocate;
    void *heap;
    size_t used;
    int64_t budget, spent;
    char last_place[160]; /* FILE:LINE, kept only under a budget */

    /* While a script is described: the finder, and the last thing that it found. */
    const pt_script_finder *finder;
    pt_text found_file, found_text;
    json_t *found_sheet;
} pt_vm;

pt_vm *pt_vm_create(pt_error *error);
void pt_vm_destroy(pt_vm *vm);

/* Turns the compiler off, and unless `instructions` is 0, fails any call that takes more. */
void pt_vm_set_budget(pt_vm *vm, int64_t instructions);

/* Sets vm->last_place to the innermost line of the script's on this stack, if it has one. */
void pt_vm_note_place(lua_State *lua);

/* Takes the error of a failed call off the stack, into vm->failure unless that holds one. */
PT_COLD void pt_vm_keep_failure(pt_vm *vm, int status);

static inline void pt_vm_beat(pt_vm *vm)
{
    uint64_t pulse = atomic_load_explicit(&vm->pulse, memory_order_relaxed);
    atomic_store_explicit(&vm->pulse, pulse + 1, memory_order_relaxed);
    vm->spent = 0;
}

/* The fast way in: numbers go in, and answers come back in the bridge. */
static inline bool pt_vm_call(pt_vm *vm, pt_call call, int first, int second, int third)
{
    lua_State *lua = vm->lua;
    pt_vm_beat(vm);
    lua_pushvalue(lua, (int)call);
    lua_pushinteger(lua, first);
    lua_pushinteger(lua, second);
    if (call == PT_CALL_SAMPLE || call == PT_CALL_CHOOSE)
        lua_pushinteger(lua, third);
    int status = lua_pcall(lua, call == PT_CALL_SAMPLE || call == PT_CALL_CHOOSE ? 3 : 2, 0,
                           PT_CALL_EXPLAIN);
    pt_vm_beat(vm);
    if (PT_UNLIKELY(status))
        pt_vm_keep_failure(vm, status);
    return status == 0;
}

/* The general way in: calls the function of that name in runtime/questions.lua with a number and
 * `data`, which is borrowed and may be NULL. The caller owns the answer. A failure goes to `error`
 * alone. */
json_t *pt_vm_ask(pt_vm *vm, const char *name, int number, const json_t *data, pt_error *error);

#endif
