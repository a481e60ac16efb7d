/* Checks that a game can end. Players can drag most games out, as those do who never hold in Pig,
 * so reaching the limit once proves nothing. The rules are at fault if no way of playing on ends.
 */
#include "sim/check/contract/checker.h"

#include "agents/options.h"
#include "sim/check/guard.h"
#include "sim/table/match.h"

enum { ATTEMPTS = 24 };

typedef enum { ENDED, AT_LIMIT, STALLED } playout_end;

/* The game's default agent, or NULL if there is none that can play these rules. */
static const pt_agent_type *find_finisher(pt_contract *contract)
{
    const pt_agent_type *type = contract->entry ? contract->entry->agents[0] : NULL;
    if (!type || !type->create || contract->finisher)
        return type;
    pt_options options;
    pt_error refusal = {0};
    if (pt_options_parse(type, NULL, &options, &refusal))
        contract->finisher = type->create(contract->context, &options, &refusal);
    return contract->finisher ? type : NULL;
}

static int choose(pt_contract *contract, const pt_agent_type *agent, const pt_state *state,
                  pt_decision decision)
{
    if (decision.count == 1)
        return 0;
    if (!agent)
        return (int)pt_rng_below(decision.rng, (uint32_t)decision.count);
    int choice = pt_seat_ask(agent, contract->finisher, contract->context, state, decision);
    return pt_clamp(choice, 0, decision.count - 1);
}

static playout_end play_out(pt_contract *contract, pt_state *state, const pt_agent_type *agent,
                            pt_rng *rng)
{
    pt_action *actions = contract->spare_actions;
    pt_chance_seed_cheap(contract->spare_chance, rng);
    int first_turn = pt_turn(state);
    int steps_in_turn = 0;
    for (int step = 0; step < PT_MAX_ACTIONS; step++) {
        pt_guard_progress();
        int turn = pt_turn(state);
        int count = pt_actions(contract->context, state, actions);
        if (count < 1)
            return ENDED; /* if it is not over, that is another breach */
        if (turn - first_turn >= contract->rules->turn_limit)
            return AT_LIMIT;
        pt_decision decision = {.count = count, .actions = actions, .rng = rng};
        pt_action action = actions[choose(contract, agent, state, decision)];
        pt_apply(contract->context, state, action, contract->spare_chance, NULL);
        steps_in_turn = pt_turn(state) == turn ? steps_in_turn + 1 : 0;
        if (steps_in_turn > PT_MAX_STEPS_IN_TURN)
            return STALLED;
    }
    return AT_LIMIT;
}

bool pt_check_ending(pt_contract *contract, const pt_state *state)
{
    if (pt_who(state) == PT_OVER)
        return true;
    const pt_agent_type *finisher = find_finisher(contract);
    bool reaches_limit = false;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        pt_state *played = contract->spares[0];
        pt_rng rng = pt_check_stream(contract, state, attempt);
        pt_state_copy(contract->context, played, state);
        /* Random play gets out of what a sensible player would stay in for ever. */
        const pt_agent_type *agent = attempt % 3 == 2 ? NULL : finisher;
        playout_end end = play_out(contract, played, agent, &rng);
        if (end == ENDED || (end == AT_LIMIT && contract->rules->may_reach_limit))
            return true;
        reaches_limit |= end == AT_LIMIT;
    }
    if (!reaches_limit)
        return pt_breached(contract, PT_BREACH_ENDING,
                           "a turn never ends: in %d tries from here, each ran past %d actions",
                           ATTEMPTS, PT_MAX_STEPS_IN_TURN);
    return pt_breached(contract, PT_BREACH_ENDING,
                       "the game does not end: in %d tries from here, none ended within %d turns",
                       ATTEMPTS, contract->rules->turn_limit);
}
