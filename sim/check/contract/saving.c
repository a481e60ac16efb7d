/* Checks that copy, save and load keep a state. A loss that neither the hash nor the saved form
 * shows must one day change a step, so each step is also played from the loaded state. */
#include "sim/check/contract/checker.h"

static bool check_alike(pt_contract *contract, const pt_state *state, const pt_state *other,
                        const char *what)
{
    pt_context *context = contract->context;
    if (!pt_same_json(contract, json_incref(contract->saved), pt_save(context, other)))
        return pt_breached(contract, PT_BREACH_SAVING, "%s differs at %s", what,
                           pt_text_string(&contract->text));
    if (!pt_same_position(context, state, other))
        return pt_breached(contract, PT_BREACH_SAVING, "%s has another hash, mover, turn or round",
                           what);
    return pt_has_checked_actions(contract, other) ||
           pt_breached(contract, PT_BREACH_SAVING, "%s has other actions", what);
}

/* Saving again is the dearest part of a step. The hash sees a state that outgrows its size. */
static bool is_plainly_same(pt_contract *contract, const pt_state *state, const pt_state *copy)
{
    pt_context *context = contract->context;
    return contract->rigour != PT_RIGOUR_EXHAUSTIVE && pt_state_identical(context, state, copy) &&
           pt_hash(context, state) == pt_hash(context, copy);
}

bool pt_check_saving(pt_contract *contract, const pt_state *state)
{
    pt_context *context = contract->context;
    json_decref(contract->saved);
    contract->saved = pt_save(context, state);
    if (!contract->saved)
        return pt_breached(contract, PT_BREACH_SAVING, "the state cannot be saved");
    pt_state_copy(context, contract->kept, state);
    if (!is_plainly_same(contract, state, contract->kept) &&
        !check_alike(contract, state, contract->kept, "a copy"))
        return false;
    pt_error cause = {0};
    if (!pt_load(context, contract->saved, contract->loaded, &cause))
        return pt_breached_by(contract, PT_BREACH_SAVING, "a saved state does not load", &cause);
    return pt_state_identical(context, state, contract->loaded) ||
           check_alike(contract, state, contract->loaded, "a loaded state");
}

bool pt_check_copy(pt_contract *contract, const pt_state *state)
{
    pt_context *context = contract->context;
    pt_state *copy = contract->spares[0];
    pt_state_copy(context, copy, state);
    return pt_same_json(contract, pt_save(context, state), pt_save(context, copy)) ||
           pt_breached(contract, PT_BREACH_SAVING, "a copy differs at %s",
                       pt_text_string(&contract->text));
}

bool pt_check_loaded_step(pt_contract *contract)
{
    if (pt_state_identical(contract->context, contract->kept, contract->loaded))
        return true;
    if (!pt_restore_luck(contract))
        return false;
    pt_play_trial(contract, contract->loaded, &contract->variant);
    return pt_same_trial(contract->context, &contract->model, &contract->variant) ||
           pt_breached(contract, PT_BREACH_SAVING, "the action goes otherwise in a loaded state");
}
