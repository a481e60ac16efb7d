/* The order of the checks. Each comes after those that it relies on, so that a fault is blamed on
 * the property that it breaks and not on one that is checked by its means. */
#include "sim/check/contract/checker.h"
#include "sim/check/guard.h"

/* About one position in this many begins a new stretch for the other thread. */
enum { STRETCH_LENGTH = 24 };

static void begin_call(pt_contract *contract, pt_error *error)
{
    contract->error = error;
    contract->breach = PT_HOLDS;
    pt_guard_progress();
}

static bool is_thorough(const pt_contract *contract)
{
    return contract->rigour != PT_RIGOUR_QUICK;
}

static bool check_thoroughly(pt_contract *contract, const pt_state *state)
{
    return pt_check_texts(contract, state) && pt_check_standings(contract, state) &&
           pt_check_saving(contract, state) && pt_check_samples(contract, state) &&
           pt_check_views(contract, state);
}

static bool check_ending_if_exhaustive(pt_contract *contract, const pt_state *state)
{
    return contract->rigour != PT_RIGOUR_EXHAUSTIVE || pt_check_ending(contract, state);
}

static bool check_echo(pt_contract *contract)
{
    bool listens = contract->echo.listens;
    bool same;
    if (!pt_echo_play(&contract->echo, contract->rules, &same, contract->error))
        return false;
    return same || pt_breached(contract, PT_BREACH_DETERMINISM,
                               "the game goes otherwise on another thread with a new context%s",
                               listens ? "" : " and no sink");
}

static bool save_luck(pt_contract *contract, const pt_chance *chance)
{
    json_decref(contract->luck);
    contract->luck = pt_chance_save(chance);
    return contract->luck || pt_fail_memory(contract->error);
}

/* The other thread knows nothing of forced luck, so it is then held to the model. */
static bool echo_step(pt_contract *contract, const pt_state *state, bool forced)
{
    pt_echo *echo = &contract->echo;
    if (!echo->luck)
        return true;
    if (!pt_echo_add(echo, contract->action))
        return pt_fail_memory(contract->error);
    bool last = pt_who(state) == PT_OVER;
    if (forced)
        pt_echo_mark(echo, contract->context, contract->model.state, &contract->model.heard);
    else if (is_thorough(contract) || last || echo->step_count % STRETCH_LENGTH == 0)
        pt_echo_mark(echo, contract->context, state, &contract->heard);
    return !(forced || contract->rigour == PT_RIGOUR_EXHAUSTIVE) || check_echo(contract);
}

/* `forced` says that scripted dice or cards were waiting before the step. */
static bool check_step(pt_contract *contract, const pt_state *state, bool forced)
{
    if (!pt_check_events(contract, &contract->heard) || !pt_check_basics(contract, state) ||
        !pt_check_facts(contract, state, &contract->heard))
        return false;
    if (!is_thorough(contract)) {
        if (forced)
            pt_echo_forget(&contract->echo);
        return echo_step(contract, state, false);
    }
    return pt_check_repeats(contract, forced ? NULL : state) &&
           (contract->starting ? pt_check_restart(contract) : pt_check_loaded_step(contract)) &&
           echo_step(contract, state, forced) && pt_check_leaks(contract) &&
           check_thoroughly(contract, state) && check_ending_if_exhaustive(contract, state);
}

bool pt_contract_start(pt_contract *contract, pt_state *state, pt_chance *chance,
                       const pt_sink *sink, pt_error *error)
{
    begin_call(contract, error);
    contract->starting = true;
    memset(contract->counts, 0, sizeof contract->counts);
    bool forced = pt_chance_script_left(chance) > 0;
    if (!save_luck(contract, chance))
        return false;
    pt_echo_begin(&contract->echo, NULL, contract->luck, is_thorough(contract));
    pt_sink listener = pt_listen(&contract->heard, contract->rules, sink);
    pt_start(contract->context, state, chance, &listener);
    return check_step(contract, state, forced);
}

/* Stretches begin at scattered places, so that over many games one begins between any two steps. */
static bool begins_stretch(pt_contract *contract, const pt_state *state, bool forced)
{
    pt_rng rng = pt_check_stream(contract, state, 0);
    return forced || !contract->echo.luck || contract->rigour == PT_RIGOUR_EXHAUSTIVE ||
           pt_rng_below(&rng, STRETCH_LENGTH) == 0;
}

static bool prepare_step(pt_contract *contract, const pt_state *state, const pt_chance *chance)
{
    bool is_kept = contract->saved && pt_state_identical(contract->context, state, contract->kept);
    if (!is_kept && !(pt_check_basics(contract, state) && pt_check_facts(contract, state, NULL) &&
                      check_thoroughly(contract, state)))
        return false;
    if (!save_luck(contract, chance))
        return false;
    if (!begins_stretch(contract, state, pt_chance_script_left(chance) > 0))
        return true;
    if (!check_echo(contract))
        return false;
    pt_echo_begin(&contract->echo, contract->saved, contract->luck, true);
    return true;
}

bool pt_contract_apply(pt_contract *contract, pt_state *state, pt_action action, pt_chance *chance,
                       const pt_sink *sink, pt_error *error)
{
    begin_call(contract, error);
    contract->starting = false;
    contract->action = action;
    if (is_thorough(contract) && !prepare_step(contract, state, chance))
        return false;
    bool forced = pt_chance_script_left(chance) > 0;
    int turn = pt_turn(state);
    int round = pt_round(state);
    pt_sink listener = pt_listen(&contract->heard, contract->rules, sink);
    pt_apply(contract->context, state, action, chance, &listener);
    if (pt_turn(state) < turn || pt_round(state) < round)
        return pt_breached(contract, PT_BREACH_INVARIANTS, "the turn or round went back");
    return check_step(contract, state, forced);
}

bool pt_contract_position(pt_contract *contract, const pt_state *state, pt_error *error)
{
    begin_call(contract, error);
    pt_echo_forget(&contract->echo);
    return pt_check_basics(contract, state) && pt_check_facts(contract, state, NULL) &&
           (!is_thorough(contract) || check_thoroughly(contract, state)) &&
           check_ending_if_exhaustive(contract, state);
}

bool pt_contract_finish(pt_contract *contract, pt_error *error)
{
    begin_call(contract, error);
    return check_echo(contract);
}

bool pt_contract_ending(pt_contract *contract, const pt_state *state, pt_error *error)
{
    begin_call(contract, error);
    return pt_check_ending(contract, state);
}
