/* Checks that `sample` and `conceal` keep what a seat knows, and give away nothing else. */
#include "tests/support/conformance/table.h"

/* The first two spare states hold the states under comparison, and the last two what is derived
 * from them. */
enum { FIRST, SECOND, FROM_FIRST, FROM_SECOND };

static bool same_observation(conformance_table *table, int seat, const pt_state *a,
                             const pt_state *b)
{
    return conformance_same_json(pt_observe(table->context, a, seat),
                                 pt_observe(table->context, b, seat));
}

static bool same_when_concealed(conformance_table *table, int seat, const pt_state *a,
                                const pt_state *b)
{
    const pt_game *game = table->rules->game;
    if (!game->conceal)
        return true;
    game->conceal(table->context, a, seat, table->spares[FROM_FIRST]);
    game->conceal(table->context, b, seat, table->spares[FROM_SECOND]);
    return conformance_same_bytes(table, table->spares[FROM_FIRST], table->spares[FROM_SECOND]);
}

/* For two states that the seat cannot tell apart. */
static bool check_same_samples(conformance_table *table, int seat, const pt_state *a,
                               const pt_state *b)
{
    pt_rng same_stream = table->rng;
    pt_sample(table->context, a, seat, &table->rng, table->spares[FROM_FIRST]);
    pt_sample(table->context, b, seat, &same_stream, table->spares[FROM_SECOND]);
    return conformance_same_position(table, table->spares[FROM_FIRST],
                                     table->spares[FROM_SECOND]) ||
           conformance_breach(table, "a sample depends on what seat %d does not know", seat + 1);
}

static void apply_by_fresh_chance(conformance_table *table, pt_state *state, pt_action action)
{
    pt_chance_seed_cheap(table->spare_chance, &table->rng);
    pt_apply(table->context, state, action, table->spare_chance, NULL);
}

static bool check_playable(conformance_table *table, pt_state *sample)
{
    if (pt_who(sample) == PT_OVER)
        return true;
    int count = pt_actions(table->context, sample, table->spare_actions);
    if (count < 1)
        return conformance_breach(table, "a sample has no legal action");
    pt_action action = table->spare_actions[pt_rng_below(&table->rng, (uint32_t)count)];
    apply_by_fresh_chance(table, sample, action);
    return pt_invariants(table->context, sample, &table->error) ||
           pt_error_place(&table->error, "after action %u in a sample", action);
}

static bool check_sample(conformance_table *table, int seat)
{
    pt_state *sample = table->spares[FIRST];
    pt_sample(table->context, table->state, seat, &table->rng, sample);
    if (!pt_invariants(table->context, sample, &table->error))
        return pt_error_place(&table->error, "in a sample for seat %d", seat + 1);
    if (!same_observation(table, seat, table->state, sample))
        return conformance_breach(table, "a sample changes seat %d's observation", seat + 1);
    if (!same_when_concealed(table, seat, table->state, sample))
        return conformance_breach(table, "a sample changes seat %d's concealed state", seat + 1);
    if (seat == pt_who(table->state) && !conformance_has_true_actions(table, sample))
        return conformance_breach(table, "a sample changes seat %d's legal actions", seat + 1);
    table->tally.resampled += !conformance_same_position(table, table->state, sample);
    return check_same_samples(table, seat, table->state, sample) && check_playable(table, sample);
}

/* A `sample` that leaves a secret as it is agrees with itself. So this makes two states without
 * it, by playing one action twice with different luck. */
static bool check_other_luck(conformance_table *table, int seat)
{
    if (table->action_count == 0)
        return true;
    pt_state *a = table->spares[FIRST];
    pt_state *b = table->spares[SECOND];
    pt_action action = table->actions[pt_rng_below(&table->rng, (uint32_t)table->action_count)];
    pt_state_copy(table->context, a, table->state);
    pt_state_copy(table->context, b, table->state);
    apply_by_fresh_chance(table, a, action);
    apply_by_fresh_chance(table, b, action);
    bool differ_in_secret = !conformance_same_bytes(table, a, b) &&
                            same_when_concealed(table, seat, a, b) &&
                            same_observation(table, seat, a, b);
    return !differ_in_secret || check_same_samples(table, seat, a, b);
}

bool conformance_check_secrets(conformance_table *table, int seat)
{
    return check_sample(table, seat) && check_other_luck(table, seat);
}
