#include "sim/bots/host.h"

static const pt_state *state_at(pt_choice *choice, int state)
{
    return pt_lookahead_state(choice->lookahead, state, &choice->error);
}

static bool check_seat(pt_choice *choice, int seat)
{
    return (seat >= 1 && seat <= choice->lookahead->context->rules->seats) ||
           pt_fail(&choice->error, "there is no seat %d; seats count from 1", seat);
}

static const char *finished_text(pt_choice *choice)
{
    if (choice->text.failed)
        pt_fail_memory(&choice->error);
    return pt_text_string(&choice->text);
}

static int who(pt_choice *choice, int state)
{
    if (state == PT_NOW)
        return choice->lookahead->decision->seat + 1;
    const pt_state *sampled = state_at(choice, state);
    return sampled ? pt_who(sampled) + 1 : -1;
}

static int action_count(pt_choice *choice, int state)
{
    if (state == PT_NOW)
        return choice->lookahead->decision->count;
    return pt_lookahead_list(choice->lookahead, state, &choice->error);
}

static const char *action_text(pt_choice *choice, int state, int action)
{
    const pt_lookahead *lookahead = choice->lookahead;
    const pt_decision *decision = lookahead->decision;
    int count = action_count(choice, state);
    pt_text_clear(&choice->text);
    if (action < 0 || action >= count)
        pt_fail(&choice->error, "state %d has %d actions, and no action %d", state, count, action);
    else if (state == PT_NOW)
        pt_seat_action_text(decision->knowledge, decision->actions[action], &choice->text);
    else
        pt_action_text(lookahead->context, state_at(choice, state), lookahead->actions[action],
                       &choice->text);
    return finished_text(choice);
}

static const char *observation(pt_choice *choice, int state, int seat)
{
    const pt_lookahead *lookahead = choice->lookahead;
    pt_text_clear(&choice->text);
    if (state != PT_NOW) {
        const pt_state *sampled = state_at(choice, state);
        if (sampled && check_seat(choice, seat))
            pt_write_observation(&choice->text, pt_observe(lookahead->context, sampled, seat - 1));
    } else if (seat == lookahead->decision->seat + 1) {
        pt_write_observation(&choice->text, pt_seat_observe(lookahead->decision->knowledge));
    } else {
        pt_fail(&choice->error, "only its own seat may observe the real position");
    }
    return finished_text(choice);
}

static const char *events(pt_choice *choice)
{
    pt_text_clear(&choice->text);
    pt_inbox_write(choice->inbox, choice->lookahead->context->rules, &choice->text);
    return finished_text(choice);
}

static int sample(pt_choice *choice, int into)
{
    return pt_lookahead_sample(choice->lookahead, into, &choice->error);
}

static int apply(pt_choice *choice, int state, int action, int into)
{
    return pt_lookahead_apply(choice->lookahead, state, action, into, &choice->error);
}

static double evaluation(pt_choice *choice, int state, int seat)
{
    const pt_state *sampled = state_at(choice, state);
    if (!sampled || !check_seat(choice, seat))
        return -1;
    double standings[PT_MAX_SEATS];
    pt_evaluate(choice->lookahead->context, sampled, standings);
    return standings[seat - 1];
}

static int random_below(pt_choice *choice, int bound)
{
    if (bound >= 1)
        return (int)pt_rng_below(choice->lookahead->decision->rng, (uint32_t)bound);
    pt_fail(&choice->error, "random_below needs a bound of at least 1, not %d", bound);
    return -1;
}

const pt_host pt_host_functions = {
    .who = who,
    .action_count = action_count,
    .action_text = action_text,
    .observation = observation,
    .events = events,
    .sample = sample,
    .apply = apply,
    .evaluation = evaluation,
    .random_below = random_below,
};
