#include "sim/check/contract/checker.h"

#include "engine/script/script.h"

#include <stdlib.h>

enum { EXHAUSTIVE_DRAWS = 12 };

const char *const pt_breach_names[PT_BREACH_KINDS] = {
    [PT_HOLDS] = "none",
    [PT_BREACH_ACTIONS] = "actions",
    [PT_BREACH_TEXTS] = "texts",
    [PT_BREACH_SAVING] = "saving",
    [PT_BREACH_DETERMINISM] = "determinism",
    [PT_BREACH_OUTCOME] = "outcome",
    [PT_BREACH_SAMPLE] = "sample",
    [PT_BREACH_SECRETS] = "secrets",
    [PT_BREACH_ENDING] = "ending",
    [PT_BREACH_INVARIANTS] = "invariants",
    [PT_BREACH_RULES_ERROR] = "rules_error",
    [PT_BREACH_REPORTS] = "reports",
    [PT_BREACH_AGENT] = "agent",
    [PT_BREACH_VIEW] = "view",
};

/* Where each of the contract's states is held. */
#define STATES_OF(contract)                                                             \
    {                                                                                   \
        &(contract)->kept, &(contract)->loaded, &(contract)->model.state,               \
            &(contract)->variant.state, &(contract)->spares[0], &(contract)->spares[1], \
            &(contract)->spares[2]                                                      \
    }

static bool equip(pt_contract *contract)
{
    const pt_rules *rules = contract->rules;
    pt_state **states[] = STATES_OF(contract);
    for (int i = 0; i < PT_COUNT(states); i++) {
        *states[i] = pt_state_create(contract->context);
        if (!*states[i])
            return false;
    }
    contract->spare_chance = pt_rules_create_chance(rules);
    /* With room to spare, a game that lists too many actions is told so and does not crash. */
    size_t room = 2 * (size_t)rules->max_actions + 64;
    contract->actions = calloc(room, sizeof(pt_action));
    contract->spare_actions = calloc(room, sizeof(pt_action));
    contract->held = calloc(2 * (size_t)rules->max_held + 64, sizeof(int));
    return contract->spare_chance && contract->actions && contract->spare_actions && contract->held;
}

pt_contract *pt_contract_create(pt_context *context, const pt_catalogue_entry *entry,
                                pt_error *error)
{
    pt_contract *contract = calloc(1, sizeof *contract);
    if (contract) {
        contract->context = context;
        contract->rules = context->rules;
        contract->entry = entry;
        contract->rigour = PT_RIGOUR_EXHAUSTIVE;
        /* A count that a use is declared for must have places, or all its content seems unused. */
        for (int i = 0; i < context->rules->use_count; i++)
            contract->has_places[context->rules->uses[i].count] = true;
    }
    if (contract && equip(contract))
        return contract;
    pt_contract_destroy(contract);
    pt_fail_memory(error);
    return NULL;
}

void pt_contract_destroy(pt_contract *contract)
{
    if (!contract)
        return;
    if (contract->finisher)
        contract->entry->agents[0]->destroy(contract->finisher);
    pt_state **states[] = STATES_OF(contract);
    for (int i = 0; i < PT_COUNT(states); i++)
        pt_state_destroy(contract->context, *states[i]);
    json_decref(contract->saved);
    json_decref(contract->luck);
    pt_heard_free(&contract->heard);
    pt_heard_free(&contract->model.heard);
    pt_heard_free(&contract->variant.heard);
    pt_echo_free(&contract->echo);
    pt_chance_destroy(contract->spare_chance);
    free(contract->actions);
    free(contract->spare_actions);
    free(contract->held);
    pt_text_free(&contract->text);
    free(contract);
}

void pt_contract_set_rigour(pt_contract *contract, pt_rigour rigour)
{
    contract->rigour = rigour;
}

pt_breach pt_contract_breach(const pt_contract *contract)
{
    return contract->breach;
}

int64_t pt_contract_resampled(const pt_contract *contract)
{
    return contract->resampled;
}

bool pt_breached(pt_contract *contract, pt_breach kind, const char *format, ...)
{
    if (pt_failed(contract->error))
        return false;
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(contract->error, PT_CHECK_FAILED, format, arguments);
    va_end(arguments);
    contract->breach = kind;
    if (kind == PT_BREACH_DETERMINISM && pt_is_scripted(contract->rules))
        pt_error_add(contract->error, "; look for a value kept outside s, or a change to s in "
                                      "actions or evaluate");
    return pt_error_place(contract->error, "%s", pt_breach_names[kind]);
}

bool pt_breached_by(pt_contract *contract, pt_breach kind, const char *what, pt_error *cause)
{
    if (cause->status == PT_SYSTEM_FAILED)
        return pt_fail_as(contract->error, PT_SYSTEM_FAILED, "%s", cause->message);
    pt_error_place(cause, "%s", what);
    return pt_breached(contract, kind, "%s", cause->message);
}

int pt_check_draws(const pt_contract *contract)
{
    return contract->rigour == PT_RIGOUR_EXHAUSTIVE ? EXHAUSTIVE_DRAWS : 1;
}

pt_rng pt_check_stream(pt_contract *contract, const pt_state *state, int draw)
{
    uint64_t key = pt_mix(pt_hash(contract->context, state), (uint64_t)pt_turn(state));
    return pt_rng_stream(key, (uint64_t)draw);
}

bool pt_same_position(pt_context *context, const pt_state *a, const pt_state *b)
{
    return pt_state_identical(context, a, b) ||
           (pt_who(a) == pt_who(b) && pt_turn(a) == pt_turn(b) && pt_round(a) == pt_round(b) &&
            pt_hash(context, a) == pt_hash(context, b));
}

bool pt_same_trial(pt_context *context, const pt_trial *a, const pt_trial *b)
{
    return pt_same_position(context, a->state, b->state) &&
           pt_heard_digest(&a->heard, UINT32_MAX) == pt_heard_digest(&b->heard, UINT32_MAX);
}

bool pt_has_checked_actions(pt_contract *contract, const pt_state *state)
{
    int count = pt_actions(contract->context, state, contract->spare_actions);
    size_t size = (size_t)count * sizeof(pt_action);
    return count == contract->action_count &&
           memcmp(contract->actions, contract->spare_actions, size) == 0;
}

static const char *key_that_differs(json_t *a, const json_t *b)
{
    const char *key;
    json_t *value;
    json_object_foreach (a, key, value) {
        if (!json_equal(value, json_object_get(b, key)))
            return key;
    }
    return NULL;
}

static void add_path_of_difference(pt_text *path, json_t *a, json_t *b)
{
    const char *dot = path->length ? "." : "";
    if (json_is_object(a) && json_is_object(b)) {
        const char *key = key_that_differs(a, b);
        key = key ? key : key_that_differs(b, a);
        pt_text_printf(path, "%s%s", dot, key);
        add_path_of_difference(path, json_object_get(a, key), json_object_get(b, key));
    } else if (json_is_array(a) && json_is_array(b)) {
        size_t index = 0;
        while (json_equal(json_array_get(a, index), json_array_get(b, index)))
            index++;
        pt_text_printf(path, "%s%zu", dot, index + 1);
        add_path_of_difference(path, json_array_get(a, index), json_array_get(b, index));
    }
}

bool pt_same_json(pt_contract *contract, json_t *a, json_t *b)
{
    bool equal = json_equal(a, b);
    pt_text_clear(&contract->text);
    if (!equal)
        add_path_of_difference(&contract->text, a, b);
    json_decref(a);
    json_decref(b);
    return equal;
}

bool pt_restore_luck(pt_contract *contract)
{
    return pt_chance_load(contract->spare_chance, contract->luck, contract->error);
}

void pt_play_trial(pt_contract *contract, const pt_state *from, pt_trial *trial)
{
    pt_sink sink = pt_listen(&trial->heard, contract->rules, NULL);
    if (contract->starting) {
        pt_start(contract->context, trial->state, contract->spare_chance, &sink);
        return;
    }
    pt_state_copy(contract->context, trial->state, from);
    pt_apply(contract->context, trial->state, contract->action, contract->spare_chance, &sink);
}
