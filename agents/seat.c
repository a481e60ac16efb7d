#include "agents/seat.h"

json_t *pt_seat_observe(const pt_seat *knowledge)
{
    return pt_observe(knowledge->context, knowledge->state, knowledge->seat);
}

void pt_seat_conceal(const pt_seat *knowledge, pt_state *out)
{
    const pt_game *game = pt_game_of(knowledge->context);
    if (game->conceal) {
        game->conceal(knowledge->context, knowledge->state, knowledge->seat, out);
        return;
    }
    /* A sample from a fixed stream also depends on nothing but what the seat knows. */
    pt_rng fixed = pt_rng_seeded(0, 0);
    pt_seat_sample(knowledge, &fixed, out);
}

void pt_seat_sample(const pt_seat *knowledge, pt_rng *rng, pt_state *out)
{
    pt_sample(knowledge->context, knowledge->state, knowledge->seat, rng, out);
}

void pt_seat_action_text(const pt_seat *knowledge, pt_action action, pt_text *out)
{
    pt_action_text(knowledge->context, knowledge->state, action, out);
}

bool pt_seat_is_abandoned(const pt_seat *knowledge)
{
    return knowledge->stop && atomic_load(knowledge->stop);
}

int pt_seat_ask(const pt_agent_type *type, void *self, pt_context *context, const pt_state *state,
                pt_decision decision)
{
    pt_seat knowledge = {.context = context, .state = state, .seat = pt_who(state)};
    decision.knowledge = &knowledge;
    decision.seat = knowledge.seat;
    return type->choose(self, &decision);
}
