/* Checks that no secret lives on beside the position, as in a local of a script's turn, where
 * `sample` cannot redraw it and a search would see its true value.
 *
 * Two states that differ only in secrets are played on alike, until a seat that cannot tell them
 * apart is to choose. Its samples of the two must then have the same future. */
#include "engine/script/script.h"
#include "sim/check/contract/checker.h"

enum { MOST_STEPS = 40 };

typedef struct {
    pt_contract *contract;
    pt_state *states[2];
    pt_heard heard[2];
    pt_rng rng;
    int turn;
} twins;

/* Whether there is anything beside the position for the two to differ in. */
static bool are_in_turn(const twins *self)
{
    for (int i = 0; i < 2; i++) {
        if (pt_who(self->states[i]) == PT_OVER || pt_turn(self->states[i]) != self->turn)
            return false;
    }
    return true;
}

/* Plays one action in both, on the same luck. Returns false if it is not legal in both. */
static bool step(twins *self)
{
    pt_contract *contract = self->contract;
    int count = pt_actions(contract->context, self->states[0], contract->spare_actions);
    if (count < 1)
        return false;
    pt_action action = contract->spare_actions[pt_rng_below(&self->rng, (uint32_t)count)];
    if (!pt_is_legal(contract->context, self->states[1], action))
        return false;
    pt_rng luck = self->rng;
    for (int i = 0; i < 2; i++) {
        self->rng = luck;
        pt_chance_seed_cheap(contract->spare_chance, &self->rng);
        pt_sink sink = pt_listen(&self->heard[i], contract->rules, NULL);
        pt_apply(contract->context, self->states[i], action, contract->spare_chance, &sink);
    }
    return true;
}

static bool reach_blind_choice(twins *self, int seat)
{
    for (int steps = 0; steps < MOST_STEPS && are_in_turn(self); steps++) {
        if (pt_who(self->states[0]) == seat)
            return pt_who(self->states[1]) == seat &&
                   pt_same_observation(self->contract, seat, self->states[0], self->states[1]);
        if (!step(self) || pt_heard_difference(&self->heard[0], &self->heard[1], seat))
            return false;
    }
    return false;
}

/* Returns whether the samples are one position, which other checks hold that they are. */
static bool turn_into_samples(twins *self, int seat, pt_state *spare)
{
    pt_rng luck = self->rng;
    for (int i = 0; i < 2; i++) {
        self->rng = luck;
        pt_sample(self->contract->context, self->states[i], seat, &self->rng, spare);
        pt_state_copy(self->contract->context, self->states[i], spare);
    }
    return pt_same_position(self->contract->context, self->states[0], self->states[1]);
}

static bool have_one_future(twins *self)
{
    pt_context *context = self->contract->context;
    for (int steps = 0; steps < MOST_STEPS && are_in_turn(self); steps++) {
        if (pt_state_identical(context, self->states[0], self->states[1]))
            return true;
        if (!step(self) || !pt_same_position(context, self->states[0], self->states[1]))
            return false;
    }
    return true;
}

static bool peeks(pt_contract *contract, int seat)
{
    pt_state **spares = contract->spares;
    twins self = {.contract = contract,
                  .states = {spares[1], spares[2]},
                  .rng = pt_check_stream(contract, contract->variant.state, seat),
                  .turn = pt_turn(contract->model.state)};
    pt_state_copy(contract->context, self.states[0], contract->model.state);
    pt_state_copy(contract->context, self.states[1], contract->variant.state);
    bool found = reach_blind_choice(&self, seat) && turn_into_samples(&self, seat, spares[0]) &&
                 !have_one_future(&self);
    pt_heard_free(&self.heard[0]);
    pt_heard_free(&self.heard[1]);
    return found;
}

bool pt_check_locals(pt_contract *contract, int seat)
{
    const pt_trial *model = &contract->model;
    const pt_trial *variant = &contract->variant;
    if (!pt_script_may_keep_secrets(contract->rules) ||
        pt_heard_difference(&model->heard, &variant->heard, seat) || !peeks(contract, seat))
        return true;
    return pt_breached(contract, PT_BREACH_SECRETS,
                       "the rest of this turn depends on a secret that a local keeps across a "
                       "choice, where seat %d's search would see it; keep it in a zone or a "
                       "declared secret, and read it from there after each choice",
                       seat + 1);
}

/* A choice that changes nothing but a local is public. One that moves a card unseen is not. */
bool pt_check_secret_choice(pt_contract *contract, pt_rng *rng)
{
    if (!pt_script_may_keep_secrets(contract->rules))
        return true;
    pt_action played = contract->action;
    int count = pt_actions(contract->context, contract->kept, contract->spare_actions);
    pt_action other = contract->spare_actions[pt_rng_below(rng, (uint32_t)count)];
    if (!pt_restore_luck(contract))
        return false;
    contract->action = other;
    pt_play_trial(contract, contract->kept, &contract->variant);
    contract->action = played;
    if (pt_same_position(contract->context, contract->model.state, contract->variant.state))
        return true;
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        if (seat != pt_who(contract->kept) && !pt_check_locals(contract, seat))
            return false;
    }
    return true;
}
