/* Checks that the same state, action and chance give the same result. */
#include "sim/check/contract/checker.h"

/* How far a game is played to leave something behind in a state and a context. */
enum { DIRTYING_STEPS = 2000 };

/* `state` is where the step led, unlike the model. */
static bool goes_otherwise(pt_contract *contract, const pt_state *state, const char *when)
{
    return pt_check_copy(contract, state) && pt_check_copy(contract, contract->model.state) &&
           pt_breached(contract, PT_BREACH_DETERMINISM, "the %s goes otherwise %s",
                       contract->starting ? "start" : "action", when);
}

static bool check_again(pt_contract *contract, const char *when)
{
    if (!pt_restore_luck(contract))
        return false;
    pt_play_trial(contract, contract->kept, &contract->variant);
    return pt_same_trial(contract->context, &contract->model, &contract->variant) ||
           goes_otherwise(contract, contract->variant.state, when);
}

/* Also holds that the two leave chance alike: `luck_after` is as the model left it. */
static bool check_without_sink(pt_contract *contract, const json_t *luck_after)
{
    pt_context *context = contract->context;
    pt_state *silent = contract->variant.state;
    if (!pt_restore_luck(contract))
        return false;
    if (contract->starting) {
        pt_start(context, silent, contract->spare_chance, NULL);
    } else {
        pt_state_copy(context, silent, contract->kept);
        pt_apply(context, silent, contract->action, contract->spare_chance, NULL);
    }
    json_t *luck = pt_chance_save(contract->spare_chance);
    bool same = json_equal(luck, luck_after);
    json_decref(luck);
    return (same && pt_same_position(context, contract->model.state, silent)) ||
           goes_otherwise(contract, silent, "without a sink");
}

static bool check_against_model(pt_contract *contract, const pt_state *state,
                                const json_t *luck_after)
{
    const pt_trial *model = &contract->model;
    const char *again = "when it is played again";
    if (state && (!pt_same_position(contract->context, state, model->state) ||
                  pt_heard_digest(&contract->heard, UINT32_MAX) !=
                      pt_heard_digest(&model->heard, UINT32_MAX)))
        return goes_otherwise(contract, state, again);
    for (int draw = 1; draw < pt_check_draws(contract); draw++) {
        if (!check_again(contract, again))
            return false;
    }
    if (contract->rules->no_chance && contract->uses_chance)
        return pt_breached(contract, PT_BREACH_DETERMINISM,
                           "the rules use chance, and declare no_chance");
    return check_without_sink(contract, luck_after);
}

bool pt_check_repeats(pt_contract *contract, const pt_state *state)
{
    if (!pt_restore_luck(contract))
        return false;
    pt_play_trial(contract, contract->kept, &contract->model);
    json_t *luck_after = pt_chance_save(contract->spare_chance);
    contract->uses_chance = !json_equal(luck_after, contract->luck);
    bool holds = check_against_model(contract, state, luck_after);
    json_decref(luck_after);
    return holds;
}

/* In a run of games, the true state has held the last one. A lone game has to make that happen. */
bool pt_check_restart(pt_contract *contract)
{
    if (contract->rigour != PT_RIGOUR_EXHAUSTIVE)
        return true;
    pt_context *context = contract->context;
    pt_state *used = contract->variant.state;
    pt_rng rng = pt_check_stream(contract, contract->model.state, 0);
    pt_chance_seed_cheap(contract->spare_chance, &rng);
    pt_state_copy(context, used, contract->model.state);
    for (int step = 0; step < DIRTYING_STEPS; step++) {
        int count = pt_actions(context, used, contract->spare_actions);
        if (count < 1)
            break;
        pt_action action = contract->spare_actions[pt_rng_below(&rng, (uint32_t)count)];
        pt_apply(context, used, action, contract->spare_chance, NULL);
    }
    return check_again(contract, "after another game");
}
