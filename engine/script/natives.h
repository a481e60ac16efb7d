/* C functions for the runtime that go through Lua's stack. Any of these may raise a Lua error. */
#ifndef PT_ENGINE_SCRIPT_NATIVES_H
#define PT_ENGINE_SCRIPT_NATIVES_H

#include "engine/script/vm.h"

static inline pt_vm *pt_vm_of(lua_State *lua)
{
    void *vm = NULL;
    lua_getallocf(lua, &vm);
    return vm;
}

/* Pushes the table that runtime/boot.lua starts from. */
void pt_push_natives(lua_State *lua);

/* Pushes runtime/NAME.lua as a function. */
void pt_load_runtime_file(lua_State *lua, const char *name);

#endif
