/* Checks that a step tells no seat a secret, by playing it again with the secrets changed.
 *
 * Old secrets are changed by `sample`. New ones are changed by other luck, which needs neither
 * `sample` nor `observe`: there the events say what a seat was told, and both are held to that. */
#include "sim/check/contract/checker.h"
#include "sim/check/contract/luck.h"

/* A step with more rolls and draws has this many of them changed. */
enum { MOST_CHANGES = 16 };

static bool event_leaks(pt_contract *contract, int seat, const pt_event *event)
{
    pt_text_clear(&contract->text);
    pt_event_text(contract->rules, event, &contract->text);
    return pt_breached(contract, PT_BREACH_SECRETS,
                       "the event \"%s\" shows seat %d what the state keeps from it: %s",
                       contract->rules->event_types[event->type].name, seat + 1,
                       pt_text_string(&contract->text));
}

/* If the model and the variant showed the seat different events, it must now know which it is in.
 */
static bool check_learnt(pt_contract *contract, int seat)
{
    const pt_trial *model = &contract->model;
    const pt_trial *variant = &contract->variant;
    const pt_event *event = pt_heard_difference(&model->heard, &variant->heard, seat);
    bool leaks = event && pt_same_samples(contract, seat, variant->state, model->state) &&
                 pt_same_concealed(contract, seat, model->state, variant->state) &&
                 pt_same_observation(contract, seat, model->state, variant->state);
    return !leaks || event_leaks(contract, seat, event);
}

static bool check_old_secrets(pt_contract *contract, int seat, pt_rng *rng)
{
    pt_context *context = contract->context;
    pt_state *sample = contract->spares[0];
    pt_sample(context, contract->kept, seat, rng, sample);
    if (pt_state_identical(context, contract->kept, sample) ||
        !pt_is_legal(context, sample, contract->action))
        return true;
    if (!pt_restore_luck(contract))
        return false;
    pt_play_trial(contract, sample, &contract->variant);
    if (!pt_check_locals(contract, seat))
        return false;
    /* A state need not remember a secret that is spent, nor who gave up which of several cards. */
    return pt_heard_same_things(&contract->model.heard, &contract->variant.heard, seat) ||
           pt_same_position(context, contract->model.state, contract->variant.state) ||
           check_learnt(contract, seat);
}

/* The seat saw the same events in the model and the variant, and their states differ. */
static bool check_untold(pt_contract *contract, int seat)
{
    const pt_trial *model = &contract->model;
    const pt_trial *variant = &contract->variant;
    if (!pt_same_observation(contract, seat, model->state, variant->state)) {
        /* A game need not tell of all that is public, but here others were told and it was not. */
        bool was_secret = pt_heard_digest(&model->heard, UINT32_MAX) !=
                          pt_heard_digest(&variant->heard, UINT32_MAX);
        return !was_secret ||
               pt_breached(contract, PT_BREACH_SECRETS,
                           "seat %d's observation shows at %s what an event kept from it", seat + 1,
                           pt_text_string(&contract->text));
    }
    if (!pt_same_concealed(contract, seat, model->state, variant->state))
        return pt_breached(contract, PT_BREACH_SECRETS,
                           "seat %d's concealed state shows what its observation does not",
                           seat + 1);
    return pt_same_samples(contract, seat, variant->state, model->state) ||
           pt_breached(contract, PT_BREACH_SAMPLE, "a sample depends on what seat %d does not know",
                       seat + 1);
}

static bool play_by_luck(pt_contract *contract, pt_luck *luck, int changed)
{
    if (!pt_restore_luck(contract))
        return false;
    pt_dealer dealer = pt_luck_dealer(luck, changed);
    pt_chance_set_dealer(contract->spare_chance, &dealer);
    pt_play_trial(contract, contract->kept, &contract->variant);
    pt_chance_set_dealer(contract->spare_chance, NULL);
    return true;
}

static bool check_other_luck(pt_contract *contract)
{
    const pt_trial *model = &contract->model;
    const pt_trial *variant = &contract->variant;
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        if (!pt_check_locals(contract, seat))
            return false;
    }
    if (pt_same_position(contract->context, model->state, variant->state))
        return true;
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        bool told = pt_heard_difference(&model->heard, &variant->heard, seat) != NULL;
        if (!(told ? check_learnt(contract, seat) : check_untold(contract, seat)))
            return false;
    }
    return true;
}

static bool check_new_secrets(pt_contract *contract, int draw)
{
    pt_luck luck = {.rules = contract->rules,
                    .rng = pt_check_stream(contract, contract->model.state, draw)};
    if (!play_by_luck(contract, &luck, PT_LUCK_UNCHANGED))
        return false;
    int uses = luck.uses;
    for (int i = 0; i < pt_min(uses, MOST_CHANGES); i++) {
        int changed = uses > MOST_CHANGES ? (int)pt_rng_below(&luck.rng, (uint32_t)uses) : i;
        if (!play_by_luck(contract, &luck, changed) || !check_other_luck(contract))
            return false;
    }
    return true;
}

static bool check_draw(pt_contract *contract, int draw)
{
    const pt_rules *rules = contract->rules;
    if (contract->uses_chance && !check_new_secrets(contract, draw))
        return false;
    if (contract->starting)
        return true;
    pt_rng rng = pt_check_stream(contract, contract->kept, draw);
    for (int seat = 0; seat < rules->seats; seat++) {
        if (!check_old_secrets(contract, seat, &rng))
            return false;
    }
    return pt_check_secret_choice(contract, &rng);
}

bool pt_check_leaks(pt_contract *contract)
{
    for (int draw = 0; draw < pt_check_draws(contract); draw++) {
        if (!check_draw(contract, draw))
            return false;
    }
    return true;
}
