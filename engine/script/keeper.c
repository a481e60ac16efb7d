/* A context's VM, the states that live in it, and its failure. */
#include "engine/script/rules.h"

#include <stdio.h>

static bool open_vm(pt_context *context)
{
    const pt_script_rules *rules = pt_script_rules_of(context);
    pt_error error = {0};
    pt_vm *vm = pt_vm_create(&error);
    context->kept = vm;
    json_t *pack = json_loads(rules->pack, 0, NULL);
    json_t *manifest = NULL;
    /* Early, since the sandbox is built to suit. */
    if (vm && rules->interpreted)
        pt_vm_set_budget(vm, PT_SCRIPT_BUDGET);
    if (vm && rules->under_test)
        json_decref(pt_vm_ask(vm, "put_under_test", 0, NULL, &error));
    if (vm && pack)
        manifest = pt_vm_ask(vm, "prepare", rules->header.seats, pack, &error);
    bool ready = manifest != NULL;
    json_decref(manifest);
    json_decref(pack);
    if (ready && rules->interpreted)
        pt_vm_set_budget(vm, rules->budget);
    return ready;
}

static void close_vm(pt_context *context)
{
    pt_vm_destroy(context->kept);
}

static bool adopt(pt_context *context, pt_state *header)
{
    pt_script_state *state = (pt_script_state *)header;
    pt_error error = {0};
    json_t *slot = pt_vm_ask(context->kept, "adopt", 0, NULL, &error);
    state->slot = (int32_t)json_integer_value(slot);
    state->status.header.mover = PT_OVER;
    state->fault = "the state holds no position";
    json_decref(slot);
    return !pt_failed(&error);
}

static void release(pt_context *context, pt_state *state)
{
    pt_vm_call(context->kept, PT_CALL_RELEASE, ((pt_script_state *)state)->slot, 0, 0);
}

static void copy(pt_context *context, pt_state *to_header, const pt_state *from_header)
{
    pt_vm *vm = context->kept;
    pt_script_state *to = (pt_script_state *)to_header;
    const pt_script_state *from = (const pt_script_state *)from_header;
    memcpy(to, from, offsetof(pt_script_state, slot));
    memcpy(to->actions, from->actions, (size_t)from->status.action_count * sizeof(pt_action));
    pt_bridge_lend(&vm->bridge, NULL, NULL);
    if (!from->fault && !pt_vm_call(vm, PT_CALL_COPY, to->slot, from->slot, 0))
        pt_script_break(context, to);
}

static bool identical(pt_context *context, const pt_state *a_header, const pt_state *b_header)
{
    const pt_script_state *a = (const pt_script_state *)a_header;
    const pt_script_state *b = (const pt_script_state *)b_header;
    if (a->fault || b->fault)
        return a->fault == b->fault;
    pt_error error = {0};
    json_t *other = json_integer(b->slot);
    json_t *answer = pt_vm_ask(context->kept, "identical", a->slot, other, &error);
    json_decref(other);
    return json_is_true(answer);
}

const pt_keeper pt_script_keeper = {open_vm, close_vm, adopt, release, copy, identical};

static const char *keep_fault(pt_fault_list *faults, const char *failure)
{
    char line[PT_FAULT_SIZE];
    int length = pt_min((int)strcspn(failure, "\n"), pt_text_fit(failure, PT_FAULT_SIZE - 1));
    snprintf(line, sizeof line, "%.*s", length, failure);
    for (int i = 0; i < PT_MAX_FAULTS; i++) {
        if (atomic_load(&faults->written[i]) && strcmp(faults->lines[i], line) == 0)
            return faults->lines[i];
    }
    bool full = atomic_load(&faults->taken) >= PT_MAX_FAULTS;
    int place = full ? PT_MAX_FAULTS : atomic_fetch_add(&faults->taken, 1);
    if (place >= PT_MAX_FAULTS)
        return "the script failed";
    memcpy(faults->lines[place], line, sizeof line);
    atomic_store(&faults->written[place], true);
    return faults->lines[place];
}

void pt_script_break(pt_context *context, pt_script_state *state)
{
    pt_vm *vm = context->kept;
    if (!vm->fault)
        vm->fault = keep_fault(pt_script_rules_of(context)->faults, pt_text_string(&vm->failure));
    state->fault = vm->fault;
    state->status.header.mover = PT_OVER;
    state->status.action_count = 0;
}

void pt_script_keep_error(pt_context *context, const pt_error *error)
{
    pt_vm *vm = context->kept;
    if (vm->failure.length == 0)
        pt_text_printf(&vm->failure, "%s%s%s", error->path, *error->path ? ": " : "",
                       error->message);
}

const char *pt_script_failure(const pt_context *context)
{
    pt_vm *vm = pt_is_scripted(context->rules) ? context->kept : NULL;
    return vm && vm->failure.length > 0 ? pt_text_string(&vm->failure) : NULL;
}

uint64_t pt_script_pulse(const pt_context *context)
{
    pt_vm *vm = pt_is_scripted(context->rules) ? context->kept : NULL;
    return vm ? atomic_load_explicit(&vm->pulse, memory_order_relaxed) : 0;
}

const char *pt_script_place(const pt_context *context)
{
    const pt_vm *vm = pt_is_scripted(context->rules) ? context->kept : NULL;
    return vm ? vm->last_place : "";
}

bool pt_script_lacks_line(const char *failure)
{
    return strstr(failure, PT_FIND_LINE) != NULL;
}
