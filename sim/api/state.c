/* Making states, and stepping from one to the next. */
#include "sim/api/handles.h"

#include <inttypes.h>
#include <stdlib.h>

static pt_context *context_of(const playtest_state *state)
{
    return state->rules->table->context;
}

playtest_state *pt_api_state_create(playtest_rules *rules)
{
    playtest_state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    rules->holders++;
    state->holders = 1;
    state->rules = rules;
    state->position = pt_state_create(context_of(state));
    state->chance = pt_rules_create_chance(rules->match.rules);
    if (state->position && state->chance)
        return state;
    playtest_state_free(state);
    return NULL;
}

playtest_state *playtest_copy(playtest_state *state)
{
    if (state)
        state->holders++;
    return state;
}

void playtest_state_free(playtest_state *state)
{
    if (!state || --state->holders > 0)
        return;
    free(state->actions);
    pt_chance_destroy(state->chance);
    pt_state_destroy(context_of(state), state->position);
    playtest_rules_free(state->rules);
    free(state);
}

static bool list_actions(playtest_state *state, pt_error *error)
{
    pt_context *context = context_of(state);
    state->action_count = pt_actions(context, state->position, context->scratch);
    if (state->action_count == 0)
        return pt_fail_as(error, PT_CHECK_FAILED, "a seat must act and has no action");
    size_t size = (size_t)state->action_count * sizeof *state->actions;
    state->actions = malloc(size);
    if (!state->actions)
        return pt_fail_memory(error);
    memcpy(state->actions, context->scratch, size);
    return true;
}

/* A game ends where a run would end it. */
static void settle(playtest_state *state, pt_error *error)
{
    const pt_match *match = &state->rules->match;
    if (pt_who(state->position) == PT_OVER)
        state->outcome = pt_outcome_of(context_of(state), state->position);
    else if (pt_turn(state->position) > match->max_turns)
        state->outcome.end = PT_END_TURN_LIMIT;
    else if (state->steps >= match->max_actions)
        state->outcome.end = PT_END_ACTION_LIMIT;
    else
        list_actions(state, error);
    if (state->outcome.end == PT_END_RULES_ERROR)
        pt_fail_as(error, PT_CHECK_FAILED, "%s", state->outcome.fault);
    pt_api_check_script(state->rules, error);
}

playtest_state *pt_api_state_finish(playtest_state *state, pt_call *call)
{
    if (state && !pt_failed(&call->error))
        settle(state, &call->error);
    if (!pt_failed(&call->error))
        return pt_call_end(call, state);
    playtest_state_free(state);
    return pt_call_end(call, NULL);
}

playtest_state *playtest_start(playtest_rules *rules, uint64_t seed, uint64_t game,
                               playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    if (!pt_call_needs(&call, rules, "rules") || !pt_api_check_count(game, "game", &call.error))
        return pt_call_end(&call, NULL);
    playtest_state *state = pt_api_state_create(rules);
    if (state) {
        state->seed = seed;
        state->game = state->deal = game;
        pt_chance_seed(state->chance, seed, game);
        pt_start(context_of(state), state->position, state->chance, NULL);
    }
    return pt_api_state_finish(state, &call);
}

static bool check_in_play(const playtest_state *state, pt_call *call)
{
    return pt_call_needs(call, state, "state") &&
           (state->action_count > 0 || pt_fail(&call->error, "the game is over"));
}

static bool check_legal(const playtest_state *state, uint32_t action, pt_call *call)
{
    if (!check_in_play(state, call))
        return false;
    for (int i = 0; i < state->action_count; i++) {
        if (state->actions[i] == action)
            return true;
    }
    return pt_fail(&call->error, "action %" PRIu32 " is not legal for seat %d now", action,
                   playtest_who(state));
}

static playtest_state *play(const playtest_state *from, pt_action action)
{
    playtest_state *to = pt_api_state_create(from->rules);
    if (!to)
        return NULL;
    to->seed = from->seed;
    to->game = from->game;
    to->deal = from->deal;
    to->steps = from->steps + 1;
    pt_chance_copy(to->chance, from->chance);
    pt_state_copy(context_of(from), to->position, from->position);
    pt_apply(context_of(from), to->position, action, to->chance, NULL);
    return to;
}

playtest_state *playtest_step(const playtest_state *state, uint32_t action, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    bool is_legal = check_legal(state, action, &call);
    return pt_api_state_finish(is_legal ? play(state, action) : NULL, &call);
}

playtest_state *playtest_step_text(const playtest_state *state, const char *text,
                                   playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    if (!check_in_play(state, &call) || !pt_call_needs(&call, text, "text"))
        return pt_call_end(&call, NULL);
    pt_action action = 0;
    bool is_legal = pt_action_parse(context_of(state), state->position, text, &action, &call.error);
    if (!pt_api_check_script(state->rules, &call.error) || !is_legal)
        return pt_call_end(&call, NULL);
    return pt_api_state_finish(play(state, action), &call);
}

char *playtest_action_text(const playtest_state *state, uint32_t action, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    pt_text text = {0};
    if (check_legal(state, action, &call)) {
        pt_action_text(context_of(state), state->position, action, &text);
        pt_api_check_script(state->rules, &call.error);
    }
    return pt_call_end_text(&call, &text);
}
