/* Checks of one position: its invariants, actions, standings and outcome. */
#include "sim/check/contract/checker.h"

static bool check_actions(pt_contract *contract, const pt_state *state)
{
    const pt_action *actions = contract->actions;
    int count = pt_actions(contract->context, state, contract->actions);
    contract->action_count = count;
    if (count < 1 && pt_who(state) != PT_OVER)
        return pt_breached(contract, PT_BREACH_ACTIONS, "an unfinished game has no legal action");
    if (count > contract->rules->max_actions)
        return pt_breached(contract, PT_BREACH_ACTIONS, "%d actions are more than max_actions",
                           count);
    for (int i = 1; i < count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (actions[earlier] == actions[i])
                return pt_breached(contract, PT_BREACH_ACTIONS, "two actions have the id %u",
                                   actions[i]);
        }
    }
    return true;
}

static bool check_shares(pt_contract *contract, const pt_outcome *outcome)
{
    int winners = 0;
    for (int seat = 0; seat < contract->rules->seats; seat++)
        winners += outcome->wins[seat] != 0;
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        int win = outcome->wins[seat];
        /* Each member of a team gets a whole win. */
        if (win != 0 && win != PT_WIN && (int64_t)win * winners != PT_WIN)
            return pt_breached(contract, PT_BREACH_OUTCOME,
                               "seat %d's win of %d in %d is no even share", seat + 1, win, PT_WIN);
        if (outcome->scores[seat] != 0 && !contract->rules->has_points)
            return pt_breached(contract, PT_BREACH_OUTCOME,
                               "seat %d scores in a game without points", seat + 1);
    }
    return true;
}

static bool check_outcome(pt_contract *contract, const pt_state *state)
{
    pt_outcome outcome = pt_outcome_of(contract->context, state);
    if (outcome.end == PT_END_RULES_ERROR)
        return pt_breached(contract, PT_BREACH_RULES_ERROR, "%s",
                           outcome.fault ? outcome.fault : "the rules do not say why they stopped");
    if ((unsigned)outcome.end > PT_END_RULES_ERROR)
        return pt_breached(contract, PT_BREACH_OUTCOME, "the end reason is out of range");
    return check_shares(contract, &outcome);
}

bool pt_check_basics(pt_contract *contract, const pt_state *state)
{
    int mover = pt_who(state);
    if (mover < PT_OVER || mover >= contract->rules->seats)
        return pt_breached(contract, PT_BREACH_ACTIONS, "seat %d is to act, and there is none",
                           mover + 1);
    pt_error *error = contract->error;
    if (!pt_invariants(contract->context, state, error)) {
        /* Clearing an error of our own at every step would cost as much as a small game's step. */
        pt_error cause = *error;
        *error = (pt_error){0};
        return pt_breached_by(contract, PT_BREACH_INVARIANTS, "the state is unsound", &cause);
    }
    return check_actions(contract, state) && (mover != PT_OVER || check_outcome(contract, state));
}

static bool check_text(pt_contract *contract, const pt_state *state, pt_action action)
{
    pt_text_clear(&contract->text);
    pt_action_text(contract->context, state, action, &contract->text);
    const char *text = pt_text_string(&contract->text);
    if (!*text)
        return pt_breached(contract, PT_BREACH_TEXTS, "action %u has no text", action);
    pt_action parsed;
    pt_error cause = {0};
    if (!pt_action_parse(contract->context, state, text, &parsed, &cause))
        return pt_breached_by(contract, PT_BREACH_TEXTS, "a text does not parse back", &cause);
    return parsed == action ||
           pt_breached(contract, PT_BREACH_TEXTS, "actions %u and %u share the text \"%s\"", parsed,
                       action, text);
}

bool pt_check_texts(pt_contract *contract, const pt_state *state)
{
    for (int i = 0; i < contract->action_count; i++) {
        if (!check_text(contract, state, contract->actions[i]))
            return false;
    }
    return true;
}

bool pt_check_standings(pt_contract *contract, const pt_state *state)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(contract->context, state, standings);
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        bool in_range = standings[seat] >= 0 && standings[seat] <= 1;
        if (!in_range)
            return pt_breached(contract, PT_BREACH_OUTCOME, "seat %d's standing is %g", seat + 1,
                               standings[seat]);
    }
    return true;
}
