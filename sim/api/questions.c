/* What may be asked of a state. */
#include "sim/api/handles.h"

#include "analysis/json_build.h"

int playtest_who(const playtest_state *state)
{
    return state->action_count > 0 ? pt_who(state->position) + 1 : 0;
}

int playtest_actions(const playtest_state *state, const uint32_t **actions)
{
    if (actions)
        *actions = state->actions;
    return state->action_count;
}

const char *playtest_end(const playtest_state *state)
{
    return state->action_count > 0 ? NULL : pt_end_names[state->outcome.end];
}

static bool has_seat(const playtest_state *state, int seat)
{
    return seat >= 1 && seat <= playtest_seats(state->rules);
}

double playtest_win(const playtest_state *state, int seat)
{
    return has_seat(state, seat) ? (double)state->outcome.wins[seat - 1] / PT_WIN : 0;
}

int playtest_score(const playtest_state *state, int seat)
{
    return has_seat(state, seat) ? state->outcome.scores[seat - 1] : 0;
}

static void observe(const playtest_state *state, int seat, pt_text *out, pt_error *error)
{
    if (!has_seat(state, seat)) {
        pt_fail(error, "expected a seat from 1 to %d, found %d", playtest_seats(state->rules),
                seat);
        return;
    }
    json_t *seen = pt_observe(state->rules->table->context, state->position, seat - 1);
    if (pt_api_check_script(state->rules, error) && (seen || pt_fail_memory(error)))
        pt_json_add_text(seen, out);
    json_decref(seen);
}

char *playtest_observe(const playtest_state *state, int seat, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    pt_text text = {0};
    if (pt_call_needs(&call, state, "state"))
        observe(state, seat, &text, &call.error);
    return pt_call_end_text(&call, &text);
}
