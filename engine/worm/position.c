/* A position's secrets, hash and invariants. */
#include "engine/content/bytes.h"
#include "engine/worm/parts.h"

void worm_conceal(pt_context *context, const pt_state *header, int seat, pt_state *out)
{
    pt_state_copy(context, out, header);
    for (int other = 0; other < header->mover; other++) {
        if (other != seat)
            ((worm_state *)out)->worms[other].choice = WORM_UNCHOSEN;
    }
}

void worm_sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng, pt_state *out)
{
    pt_state_copy(context, out, header);
    for (int other = 0; other < header->mover; other++) {
        worm_body *worm = &((worm_state *)out)->worms[other];
        int left = worm->heading + WORM_DIRECTIONS - 1;
        if (other != seat)
            worm->choice = (left + (int)pt_rng_below(rng, WORM_DIRECTIONS - 1)) % WORM_DIRECTIONS;
    }
}

static uint64_t mix_all(uint64_t key, const int32_t *values, int count)
{
    for (int i = 0; i < count; i++)
        key = pt_mix(key, (uint64_t)values[i]);
    return key;
}

uint64_t worm_hash(pt_context *context, const pt_state *header)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_state *state = (const worm_state *)header;
    const int32_t match[] = {header->mover, state->header.round, state->hunger,
                             state->round_is_over};
    uint64_t key = mix_all(0, match, PT_COUNT(match));
    for (int seat = 0; seat < rules->header.seats; seat++) {
        const worm_body *worm = &state->worms[seat];
        const int32_t own[] = {worm->head, worm->growing, worm->choice, worm->fate, worm->points};
        key = mix_all(key, own, PT_COUNT(own));
    }
    return pt_mix_bytes(key, state->cells, rules->cell_count);
}

static const char *flaw_in_worm(const worm_rules *rules, const worm_state *state, int seat)
{
    const worm_body *worm = &state->worms[seat];
    int neck = 0;
    int cell = worm->tail;
    for (int i = 1; i < worm->length && worm_owner(state->cells[cell]) == seat; i++) {
        neck = cell;
        cell = worm_ahead_of(rules, state, cell);
    }
    if (cell != worm->head || state->cells[cell] != worm_segment(seat, worm->heading))
        return "its body does not lead from its tail to its head";
    if (worm->head + rules->steps[worm->heading] == neck)
        return "it is heading back into its own neck";
    /* Only in the tick of a crash do worms turn and not move. */
    if (neck + rules->steps[worm->heading] != worm->head && !state->round_is_over)
        return "until a crash, its heading is the way from its neck to its head";
    if ((worm->choice != WORM_UNCHOSEN) != (seat < state->header.mover))
        return "just the seats before the mover have made their choice";
    if (worm->choice == worm_reverse(worm->heading))
        return "it has chosen to reverse";
    if (worm->fate != WORM_UNHURT && !state->round_is_over)
        return "it has crashed, and the round is not over";
    if (worm->points > state->header.round - !state->round_is_over)
        return "it has more points than rounds have ended";
    return NULL;
}

static bool counts_hold(const worm_rules *rules, const worm_state *state)
{
    int groups[WORM_MAX_GROUPS] = {0};
    int total = 0;
    for (int first = 0; first < rules->cell_count; first += WORM_BLOCK) {
        int block = 0;
        for (int i = 0; i < WORM_BLOCK; i++)
            block += state->cells[first + i] == WORM_FREE;
        if (block != state->cells[rules->cell_count + first / WORM_BLOCK])
            return false;
        groups[first / WORM_GROUP] += block;
        total += block;
    }
    for (int group = 0; group < WORM_MAX_GROUPS; group++) {
        if (groups[group] != state->free_in_group[group])
            return false;
    }
    int taken = state->food_count;
    for (int seat = 0; seat < rules->header.seats; seat++)
        taken += state->worms[seat].length;
    return total == state->free_count && total + taken == rules->width * rules->height;
}

static const char *flaw_in_round(const worm_rules *rules, const worm_state *state)
{
    if (!counts_hold(rules, state))
        return "the cells do not add up to the field";
    if ((state->header.mover == PT_OVER) !=
        (state->round_is_over && state->header.round == rules->rounds))
        return "the match is over exactly when its last round is";
    if (state->round_is_over && state->header.mover > 0)
        return "between rounds, seat 1 is the mover";
    if (!state->round_is_over && state->hunger >= rules->patience)
        return "a round is over once nothing has been eaten for `patience` ticks";
    return NULL;
}

bool worm_invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_state *state = (const worm_state *)header;
    const char *flaw = flaw_in_round(rules, state);
    if (flaw)
        return pt_fail_as(error, PT_CHECK_FAILED, "%s", flaw);
    for (int seat = 0; seat < rules->header.seats; seat++) {
        flaw = flaw_in_worm(rules, state, seat);
        if (flaw)
            return pt_fail_as(error, PT_CHECK_FAILED, "worm %d: %s", seat + 1, flaw);
    }
    return true;
}
