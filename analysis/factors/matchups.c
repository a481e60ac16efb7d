#include "analysis/factors/matchups.h"

#include "analysis/maths.h"

#include <math.h>

/* Side 0 is the lower value. */
typedef struct pt_pair_sums {
    uint64_t games;
    uint64_t decided; /* deals in which either won something */
    uint64_t wins[2];
    pt_wide squares[2]; /* these and the product are of a deal's wins */
    pt_wide product;

    uint64_t deal; /* the latest that was decided, and its wins so far */
    int64_t running[2];
} pair_sums;

void pt_matchup_sums_start(pt_matchup_sums *sums, const pt_factor *factor, pt_arena *arena,
                           pt_error *error)
{
    *sums = (pt_matchup_sums){.factor = *factor};
    if (factor->size <= PT_MOST_MATCHUP_VALUES)
        sums->pairs =
            pt_arena_take(arena, pt_pair_index(0, factor->size), sizeof(pair_sums), error);
}

static void add_pair(pair_sums *pair, uint64_t deal, const int wins[2])
{
    pair->games++;
    if (wins[0] + wins[1] == 0)
        return;
    int64_t *running = pair->running;
    if (pair->deal != deal) {
        pair->deal = deal;
        pair->decided++;
        running[0] = running[1] = 0;
    }
    pair->product += running[0] * wins[1] + wins[0] * (running[1] + wins[1]);
    for (int side = 0; side < 2; side++) {
        pair->wins[side] += (uint64_t)wins[side];
        pair->squares[side] += (pt_wide)((2 * running[side] + wins[side]) * wins[side]);
        running[side] += wins[side];
    }
}

typedef struct {
    int value;
    int seats;
    int wins;
} side_in_game;

/* Returns how many values the game had. */
static int find_sides(const pt_result *result, int group, int seats, side_in_game *sides)
{
    int count = 0;
    for (int seat = 0; seat < seats; seat++) {
        int value = pt_value_in(result, group, seat);
        int side = 0;
        while (side < count && sides[side].value != value)
            side++;
        if (side == count)
            sides[count++] = (side_in_game){.value = value};
        sides[side].seats++;
        sides[side].wins += result->outcome.wins[seat];
    }
    return count;
}

void pt_matchup_sums_add(pt_matchup_sums *sums, const pt_result *result, int seats, uint64_t deal)
{
    side_in_game sides[PT_MAX_SEATS];
    int count = find_sides(result, sums->factor.group, seats, sides);
    for (int i = 0; i < count; i++) {
        sides[i].wins /= sides[i].seats;
        for (int j = 0; j < i; j++) {
            const side_in_game *low = &sides[sides[i].value < sides[j].value ? i : j];
            const side_in_game *high = &sides[sides[i].value < sides[j].value ? j : i];
            add_pair(&sums->pairs[pt_pair_index(low->value, high->value)], deal,
                     (const int[]){low->wins, high->wins});
        }
    }
}

void pt_matchup_sums_merge(pt_matchup_sums *into, const pt_matchup_sums *from)
{
    for (size_t i = 0; into->pairs && i < pt_pair_index(0, into->factor.size); i++) {
        pair_sums *pair = &into->pairs[i];
        const pair_sums *more = &from->pairs[i];
        pair->games += more->games;
        pair->decided += more->decided;
        pair->product += more->product;
        for (int side = 0; side < 2; side++) {
            pair->wins[side] += more->wins[side];
            pair->squares[side] += more->squares[side];
        }
    }
}

void pt_matchup_sums_transfer(pt_matchup_sums *sums, pt_transfer *transfer)
{
    if (sums->pairs)
        pt_transfer_sums(transfer, sums->pairs,
                         pt_pair_index(0, sums->factor.size) * sizeof(pair_sums));
}

pt_matchup pt_matchup_of(const pt_matchup_sums *sums, int value, int against)
{
    const pair_sums *pair =
        &sums->pairs[pt_pair_index(pt_min(value, against), pt_max(value, against))];
    if (pair->decided == 0)
        return (pt_matchup){pair->games, PT_UNKNOWN};
    int own = value > against;
    double both = (double)pair->wins[0] + (double)pair->wins[1];
    double share = (double)pair->wins[own] / both;
    double rest = 1 - share;
    double scatter = rest * rest * (double)pair->squares[own] +
                     share * share * (double)pair->squares[!own] -
                     2 * share * rest * (double)pair->product;
    double variance = fmax(scatter, 0) / (both * both);
    return (pt_matchup){pair->games,
                        pt_wilson_with(share, variance, (double)pair->decided, PT_Z95)};
}
