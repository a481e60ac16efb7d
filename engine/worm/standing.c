/* Who has won, and who is likely to. */
#include "engine/worm/parts.h"

/* Alone, only a full field is a win. Together, a match in which all are level is a draw. */
void worm_outcome(pt_context *context, const pt_state *header, pt_outcome *out)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_body *worms = ((const worm_state *)header)->worms;
    int seats = rules->header.seats;
    int best = 0;
    for (int seat = 0; seat < seats; seat++) {
        out->scores[seat] = worm_score(rules, &worms[seat]);
        best = pt_max(best, out->scores[seat]);
    }
    int leaders = 0;
    for (int seat = 0; seat < seats; seat++)
        leaders += out->scores[seat] == best;
    if (leaders == seats && !worm_fills_field(rules, &worms[0]))
        return;
    for (int seat = 0; seat < seats; seat++)
        out->wins[seat] = out->scores[seat] == best ? PT_WIN / leaders : 0;
}

/* A rough chance of outliving the round, from the ways that are open to a worm. A choice that is
 * in already counts, so that a look one action ahead sees the wall. */
static double safety(const worm_rules *rules, const worm_state *state, const worm_body *worm)
{
    static const double by_ways[] = {0, 0.85, 0.97, 1, 1};
    int from = worm->head;
    if (worm->choice != WORM_UNCHOSEN) {
        from += rules->steps[worm->choice];
        if (!worm_is_open(state, from))
            return 0;
    }
    int ways = 0;
    for (int direction = 0; direction < WORM_DIRECTIONS; direction++)
        ways += worm_is_open(state, from + rules->steps[direction]);
    return by_ways[ways];
}

/* The share of the field that it has earned, with part of a meal for being near one. */
static double lone_standing(const worm_rules *rules, const worm_state *state)
{
    const worm_body *worm = &state->worms[0];
    double nearness = 0.9 / (1 + worm_food_distance(rules, state, worm->head) / 8.0);
    double size = worm->length + worm->growing + nearness * pt_max(rules->growth, 1);
    double share = size / (size + rules->width * rules->height);
    return safety(rules, state, worm) > 0 ? 0.5 + share / 2 : share / 2;
}

/* A seat's share falls with its distance from the lead, the faster the fewer rounds are left. */
void worm_evaluate(pt_context *context, const pt_state *header, double *standings)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_state *state = (const worm_state *)header;
    int seats = rules->header.seats;
    if (seats == 1) {
        standings[0] = lone_standing(rules, state);
        return;
    }
    double best = 0;
    for (int seat = 0; seat < seats; seat++) {
        const worm_body *worm = &state->worms[seat];
        standings[seat] = worm->points + (state->round_is_over ? 0 : safety(rules, state, worm));
        best = standings[seat] > best ? standings[seat] : best;
    }
    int rounds_left = rules->rounds - state->header.round + !state->round_is_over;
    double sum = 0;
    for (int seat = 0; seat < seats; seat++) {
        double doubt = 1 + (best - standings[seat]) / rounds_left;
        standings[seat] = 1 / (doubt * doubt * doubt * doubt);
        sum += standings[seat];
    }
    for (int seat = 0; seat < seats; seat++)
        standings[seat] /= sum;
}
