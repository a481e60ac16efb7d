#include "engine/script/players.h"

#include "engine/script/rules.h"

int pt_script_open_player(pt_context *context, const char *name, json_t *options, pt_error *error)
{
    if (!pt_is_scripted(context->rules))
        return pt_fail(error, "agent %s plays only its own script", name);
    json_t *request = json_pack("{ss sO}", "name", name, "options", options);
    if (!request)
        return pt_fail_memory(error);
    json_t *answer = pt_vm_ask(context->kept, "open_player", 0, request, error);
    int player = (int)json_integer_value(answer);
    json_decref(answer);
    json_decref(request);
    return player;
}

int pt_script_ask_player(pt_context *context, int player, pt_state *sample,
                         const pt_action *actions, int count, pt_rng *rng)
{
    pt_vm *vm = context->kept;
    const pt_script_state *state = (const pt_script_state *)sample;
    if (state->fault)
        return 0;
    pt_bridge_lend(&vm->bridge, NULL, NULL);
    vm->bridge.rng = rng;
    memcpy(vm->bridge.actions, actions, (size_t)count * sizeof *actions);
    return pt_vm_call(vm, PT_CALL_CHOOSE, state->slot, player, count) ? vm->bridge.choice : 0;
}
