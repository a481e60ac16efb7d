/* Checks that `sample` keeps what a seat knows, and that nothing it is shown tells a sample from
 * the truth. leaks.c finds the faults that make `sample` and `observe` agree. */
#include "sim/check/contract/checker.h"

/* The first spare state is left to the callers of the comparisons. */
enum { SAMPLE, FROM_FIRST, FROM_SECOND };

bool pt_same_observation(pt_contract *contract, int seat, const pt_state *a, const pt_state *b)
{
    return pt_same_json(contract, pt_observe(contract->context, a, seat),
                        pt_observe(contract->context, b, seat));
}

bool pt_same_concealed(pt_contract *contract, int seat, const pt_state *a, const pt_state *b)
{
    const pt_game *game = contract->rules->game;
    pt_state **spares = contract->spares;
    if (!game->conceal)
        return true;
    game->conceal(contract->context, a, seat, spares[FROM_FIRST]);
    game->conceal(contract->context, b, seat, spares[FROM_SECOND]);
    return pt_state_identical(contract->context, spares[FROM_FIRST], spares[FROM_SECOND]);
}

bool pt_same_samples(pt_contract *contract, int seat, const pt_state *a, const pt_state *b)
{
    pt_state **spares = contract->spares;
    pt_rng rng = pt_check_stream(contract, b, seat);
    pt_rng same_stream = rng;
    pt_sample(contract->context, a, seat, &rng, spares[FROM_FIRST]);
    pt_sample(contract->context, b, seat, &same_stream, spares[FROM_SECOND]);
    return pt_same_position(contract->context, spares[FROM_FIRST], spares[FROM_SECOND]);
}

/* If the observations differ, `conceal` is the witness of which side is at fault. */
static bool check_knowledge(pt_contract *contract, int seat, const pt_state *state,
                            const pt_state *sample)
{
    bool same_concealed = pt_same_concealed(contract, seat, state, sample);
    if (pt_same_observation(contract, seat, state, sample))
        return same_concealed ||
               pt_breached(contract, PT_BREACH_SECRETS,
                           "seat %d's concealed state shows what its observation does not",
                           seat + 1);
    const char *path = pt_text_string(&contract->text);
    if (same_concealed && contract->rules->game->conceal)
        return pt_breached(contract, PT_BREACH_SECRETS,
                           "seat %d's observation shows a secret at %s", seat + 1, path);
    return pt_breached(contract, PT_BREACH_SAMPLE, "a sample changes what seat %d observes at %s",
                       seat + 1, path);
}

static bool check_playable(pt_contract *contract, pt_state *sample, pt_rng *rng)
{
    if (pt_who(sample) == PT_OVER)
        return true;
    int count = pt_actions(contract->context, sample, contract->spare_actions);
    if (count < 1)
        return pt_breached(contract, PT_BREACH_SAMPLE, "a sample has no legal action");
    pt_action action = contract->spare_actions[pt_rng_below(rng, (uint32_t)count)];
    pt_chance_seed_cheap(contract->spare_chance, rng);
    pt_apply(contract->context, sample, action, contract->spare_chance, NULL);

    pt_error cause = {0};
    if (pt_invariants(contract->context, sample, &cause))
        return true;
    return pt_breached_by(contract, PT_BREACH_INVARIANTS, "an action in a sample leaves it unsound",
                          &cause);
}

static bool check_sample(pt_contract *contract, const pt_state *state, int seat, pt_rng *rng)
{
    pt_context *context = contract->context;
    pt_state *sample = contract->spares[SAMPLE];
    pt_sample(context, state, seat, rng, sample);
    if (pt_state_identical(context, state, sample))
        return true;
    pt_error cause = {0};
    if (!pt_invariants(context, sample, &cause))
        return pt_breached_by(contract, PT_BREACH_SAMPLE, "a sample is unsound", &cause);
    bool differs = !pt_same_position(context, state, sample);
    contract->resampled += differs;
    if (differs && contract->rules->no_secrets)
        return pt_breached(contract, PT_BREACH_SAMPLE,
                           "a sample differs from the state, and the rules declare no_secrets");
    if (!check_knowledge(contract, seat, state, sample))
        return false;
    if (seat == pt_who(state) && !pt_has_checked_actions(contract, sample))
        return pt_breached(contract, PT_BREACH_SECRETS,
                           "seat %d's legal actions depend on what it does not know", seat + 1);
    if (!pt_same_samples(contract, seat, sample, state))
        return pt_breached(contract, PT_BREACH_SAMPLE,
                           "a sample depends on what seat %d does not know", seat + 1);
    return check_playable(contract, sample, rng);
}

bool pt_check_samples(pt_contract *contract, const pt_state *state)
{
    for (int draw = 0; draw < pt_check_draws(contract); draw++) {
        pt_rng rng = pt_check_stream(contract, state, draw);
        for (int seat = 0; seat < contract->rules->seats; seat++) {
            if (!check_sample(contract, state, seat, &rng))
                return false;
        }
    }
    return true;
}
