/* The game interface, in terms of calls to a context's VM. */
#include "engine/script/rules.h"
#include "engine/script/survey.h"
#include "engine/script/view.h"

static const pt_script_state *view(const pt_state *state)
{
    return (const pt_script_state *)state;
}

static void forget_failure(pt_vm *vm)
{
    pt_text_clear(&vm->failure);
    vm->fault = NULL;
}

void pt_script_forget_failure(pt_context *context)
{
    forget_failure(context->kept);
}

/* Makes a call that leaves a new position in `state`. */
static inline void move(pt_context *context, pt_script_state *state, pt_call call, int second,
                        int third)
{
    pt_vm *vm = context->kept;
    if (vm->failure.length == 0 && pt_vm_call(vm, call, state->slot, second, third))
        pt_script_take_status(&vm->bridge, state);
    else
        pt_script_break(context, state);
}

static void start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    pt_vm *vm = context->kept;
    forget_failure(vm);
    pt_bridge_lend(&vm->bridge, chance, sink);
    *state = (pt_state){.turn = 1, .round = 1};
    move(context, (pt_script_state *)state, PT_CALL_START, 0, 0);
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    int count = view(state)->status.action_count;
    memcpy(out, view(state)->actions, (size_t)count * sizeof *out);
    return count;
}

static void apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    pt_vm *vm = context->kept;
    pt_bridge_lend(&vm->bridge, chance, sink);
    if (!view(state)->fault)
        move(context, (pt_script_state *)state, PT_CALL_APPLY, (int32_t)action, 0);
}

static void sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng, pt_state *out)
{
    pt_vm *vm = context->kept;
    if (context->rules->no_secrets || view(state)->fault) {
        pt_state_copy(context, out, state);
        return;
    }
    pt_bridge_lend(&vm->bridge, NULL, NULL);
    vm->bridge.rng = rng;
    *out = *state;
    move(context, (pt_script_state *)out, PT_CALL_SAMPLE, view(state)->slot, seat + 1);
}

/* Asks about a state, with a number. NULL if the script has failed, now or before. */
static json_t *ask(pt_context *context, const char *question, const pt_state *state, int number)
{
    if (view(state)->fault)
        return NULL;
    pt_error error = {0};
    json_t *data = json_integer(number);
    json_t *answer = pt_vm_ask(context->kept, question, view(state)->slot, data, &error);
    json_decref(data);
    if (!answer)
        pt_script_keep_error(context, &error);
    return answer;
}

/* Calls a function that reads a state and answers in the bridge. */
static bool consult(pt_context *context, pt_call call, const pt_state *state, int number)
{
    pt_vm *vm = context->kept;
    pt_bridge_lend(&vm->bridge, NULL, NULL);
    return !view(state)->fault && pt_vm_call(vm, call, view(state)->slot, number, 0);
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    json_t *text = ask(context, "action_text", state, (int32_t)action);
    if (text)
        pt_text_add(out, json_string_value(text));
    else
        pt_text_printf(out, "action %u", action);
    json_decref(text);
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    out->fault = view(state)->fault;
    if (out->fault) {
        out->end = PT_END_RULES_ERROR;
        return;
    }
    memcpy(out->wins, view(state)->wins, sizeof out->wins);
    memcpy(out->scores, view(state)->scores, sizeof out->scores);
}

/* Stands in for a state that the script cannot show, and says why. */
static json_t *or_failure(pt_context *context, const pt_state *state, json_t *answer)
{
    if (answer)
        return answer;
    pt_script_state broken = {.fault = view(state)->fault};
    if (!broken.fault)
        pt_script_break(context, &broken);
    json_t *fault = json_string(broken.fault);
    return json_pack("{s{so}}", "resume", "failed", fault ? fault : json_true());
}

static json_t *observe(pt_context *context, const pt_state *state, int seat)
{
    return or_failure(context, state, ask(context, "observe", state, seat + 1));
}

static json_t *save(pt_context *context, const pt_state *state)
{
    return or_failure(context, state, ask(context, "save", state, 0));
}

static void facts(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    pt_vm *vm = context->kept;
    vm->bridge.facts = out;
    if (pt_script_rules_of(context)->has_facts && !consult(context, PT_CALL_FACTS, state, seat + 1))
        *out = (pt_facts){.held = out->held};
}

static void evaluate(pt_context *context, const pt_state *state, double *standings)
{
    const pt_vm *vm = context->kept;
    int seats = context->rules->seats;
    bool known = consult(context, PT_CALL_EVALUATE, state, 0);
    for (int seat = 0; seat < seats; seat++)
        standings[seat] = known ? vm->bridge.standings[seat] : 1.0 / seats;
}

static uint64_t hash(pt_context *context, const pt_state *state)
{
    pt_vm *vm = context->kept;
    vm->bridge.hash = 0;
    return consult(context, PT_CALL_HASH, state, 0) ? vm->bridge.hash : 0;
}

static bool invariants(pt_context *context, const pt_state *state, pt_error *error)
{
    const char *failure = pt_script_failure(context);
    if (failure || view(state)->fault)
        return pt_fail_as(error, PT_CHECK_FAILED, "%s", failure ? failure : view(state)->fault);
    pt_error broken = {0};
    json_decref(pt_vm_ask(context->kept, "invariants", view(state)->slot, NULL, &broken));
    return !pt_failed(&broken) || pt_fail_as(error, PT_CHECK_FAILED, "%s", broken.message);
}

static bool try_load(pt_vm *vm, const json_t *saved, pt_script_state *state, pt_error *error)
{
    forget_failure(vm);
    if (!json_is_true(pt_vm_ask(vm, "load", state->slot, saved, error)))
        return false;
    pt_script_take_status(&vm->bridge, state);
    return true;
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    pt_vm *vm = context->kept;
    pt_script_state *state = (pt_script_state *)header;
    if (!json_is_object(saved))
        return pt_fail(error, "expected a saved state, which is an object");
    if (!vm->has_seen_setup)
        pt_script_survey_setup(context, header);
    vm->has_seen_setup = true;
    /* Play can only allow more types, so it is not surveyed until something is refused. */
    if (!vm->has_seen_play) {
        if (try_load(vm, saved, state, &(pt_error){0}))
            return true;
        pt_script_survey_play(context, header);
        vm->has_seen_play = true;
    }
    return try_load(vm, saved, state, error);
}

const pt_game pt_script_game = {
    .rules_size = sizeof(pt_script_rules),
    .compile = pt_script_compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .sample = sample,
    .facts = facts,
    .evaluate = evaluate,
    .invariants = invariants,
    .save = save,
    .load = load,
    .hash = hash,
    .view = pt_script_view,
    .picks = pt_script_picks,
    .info = pt_script_info,
};
