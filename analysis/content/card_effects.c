/* The effect is the least-squares slope of the drawer's win on "it was this card", over all draws
 * from the deck, with an intercept for each stage. */
#include "analysis/content/card_effects.h"

#include "analysis/significance.h"

#include <math.h>

/* All draws from one deck. */
typedef struct {
    int deck;
    int lots_used;
    double draws[PT_STAGES][PT_MOST_LOTS];
    double stage_draws[PT_STAGES];
    double stage_wins[PT_STAGES];
} deck_totals;

/* A lot's part of the slope's numerator and denominator. */
typedef struct {
    double covariance[PT_MOST_LOTS];
    double weight[PT_MOST_LOTS];
    double weighted_wins;
} card_fit;

static double draws_of(const pt_card_sums *sums, int stage, int lot, int card)
{
    return (double)sums->draws[(stage * sums->lots + lot) * sums->count + card];
}

static double deck_wins_of(const pt_card_sums *sums, int stage, int lot, int deck)
{
    int slice = stage * sums->lots + lot;
    return (double)sums->deck_wins[slice * sums->rules->deck_count + deck] / PT_WIN;
}

static void total_deck(const pt_card_sums *sums, int deck, deck_totals *totals)
{
    memset(totals, 0, sizeof *totals);
    totals->deck = deck;
    for (int lot = 0; lot < sums->lots; lot++) {
        bool used = false;
        for (int stage = 0; stage < sums->stages; stage++) {
            double draws = 0;
            for (int card = 0; card < sums->count; card++) {
                if (sums->cards[card].deck == deck)
                    draws += draws_of(sums, stage, lot, card);
            }
            totals->draws[stage][lot] = draws;
            totals->stage_draws[stage] += draws;
            totals->stage_wins[stage] += deck_wins_of(sums, stage, lot, deck);
            used |= draws > 0;
        }
        totals->lots_used += used;
    }
}

static void fit_stage(const pt_card_sums *sums, const deck_totals *deck, int card, int stage,
                      card_fit *fit)
{
    double drawn = 0;
    for (int lot = 0; lot < sums->lots; lot++)
        drawn += draws_of(sums, stage, lot, card);
    if (drawn == 0)
        return;
    double chance = drawn / deck->stage_draws[stage];
    double win_rate = deck->stage_wins[stage] / deck->stage_draws[stage];
    double wins = (double)sums->stage_wins[stage * sums->count + card] / PT_WIN;
    fit->weighted_wins += (1 - chance) * wins;
    for (int lot = 0; lot < sums->lots; lot++) {
        double own = draws_of(sums, stage, lot, card);
        double all = deck->draws[stage][lot];
        fit->covariance[lot] -=
            chance * deck_wins_of(sums, stage, lot, deck->deck) + win_rate * (own - chance * all);
        fit->weight[lot] += own * (1 - chance) * (1 - chance) + (all - own) * chance * chance;
    }
}

/* With few draws the spread between lots can be small by luck, so the gap must also be more than
 * that many independent draws explain. */
static double p_value_of(double rate, double others, pt_lot_spread spread, double trials)
{
    pt_share_test independent = {
        .seen = rate, .expected = (others * trials + 0.5) / (trials + 1), .trials = trials};
    return fmax(pt_lots_p_value(rate - others, spread), pt_share_p_value(&independent));
}

static void estimate(const pt_card_sums *sums, const deck_totals *deck, int card,
                     pt_card_effect *out)
{
    card_fit fit = {0};
    for (int stage = 0; stage < sums->stages; stage++)
        fit_stage(sums, deck, card, stage, &fit);
    double covariance = 0;
    double weight = 0;
    for (int lot = 0; lot < sums->lots; lot++) {
        fit.covariance[lot] += (double)sums->lot_wins[lot * sums->count + card] / PT_WIN;
        covariance += fit.covariance[lot];
        weight += fit.weight[lot];
    }
    if (weight == 0)
        return;

    double effect = covariance / weight;
    pt_lot_spread spread = {.lots = deck->lots_used};
    for (int lot = 0; lot < sums->lots; lot++) {
        double pull = (fit.covariance[lot] - effect * fit.weight[lot]) / weight;
        spread.squares += pull * pull;
    }
    pt_estimate rate = pt_estimate_by_lots(fit.weighted_wins / weight, spread, weight);
    out->after_draw = rate;
    out->others = pt_within_unit(rate.value - effect);
    out->effect = (pt_estimate){effect, rate.low - out->others, rate.high - out->others};
    out->p_value = p_value_of(rate.value, out->others, spread, weight);
    const uint64_t *first_game = sums->cards[card].first_game;
    out->game = first_game[effect > 0] ? first_game[effect > 0] : first_game[effect <= 0];
}

pt_card_effect *pt_card_effects(const pt_card_sums *sums, bool by_wins, pt_arena *arena,
                                pt_error *error)
{
    pt_card_effect *effects = pt_arena_take(arena, (size_t)sums->count, sizeof *effects, error);
    if (!effects)
        return NULL;
    for (int i = 0; i < sums->count; i++) {
        const pt_card *card = &sums->cards[i];
        effects[i] = (pt_card_effect){
            .name = &sums->rules->names[card->name],
            .deck = card->deck,
            .draws = sums->all_draws[i],
            .effect = PT_UNKNOWN,
            .after_draw = PT_UNKNOWN,
            .others = NAN,
            .p_value = NAN,
            .held = card->held.sums.seats,
            .held_win_rate = pt_estimate_win_rate(&card->held.sums, false),
        };
    }
    for (int deck = 0; by_wins && deck < sums->rules->deck_count; deck++) {
        deck_totals totals;
        total_deck(sums, deck, &totals);
        for (int i = 0; i < sums->count && totals.lots_used >= PT_LEAST_LOTS; i++) {
            if (sums->cards[i].deck == deck)
                estimate(sums, &totals, i, &effects[i]);
        }
    }
    return effects;
}
