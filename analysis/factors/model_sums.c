#include "analysis/factors/model_sums.h"

enum { ROOM = 16 << 20 };

static void lay_out(pt_model_sums *sums)
{
    sums->columns = 0;
    for (int i = 0; i < sums->factors.count; i++) {
        sums->first_column[i] = sums->columns;
        sums->columns += sums->factors.list[i].size;
    }
    sums->pairs = pt_pair_index(0, sums->columns);
    sums->lots = pt_lots_that_fit(2 * sums->pairs * sizeof(uint64_t), ROOM);
}

static void drop_largest(pt_factors *factors)
{
    int largest = 1;
    for (int i = 2; i < factors->count; i++) {
        if (factors->list[i].size > factors->list[largest].size)
            largest = i;
    }
    factors->count--;
    for (int i = largest; i < factors->count; i++)
        factors->list[i] = factors->list[i + 1];
}

void pt_model_sums_start(pt_model_sums *sums, const pt_factors *factors, pt_arena *arena,
                         pt_error *error)
{
    *sums = (pt_model_sums){.factors = *factors};
    for (lay_out(sums); sums->lots == 0; lay_out(sums))
        drop_largest(&sums->factors);
    if (sums->factors.count == 1) {
        sums->lots = 0;
        return;
    }
    size_t lots = (size_t)sums->lots;
    sums->wins = pt_arena_take(arena, lots * (size_t)sums->columns, sizeof(uint64_t), error);
    sums->at_stake = pt_arena_take(arena, lots * (size_t)sums->columns, sizeof(uint64_t), error);
    sums->same_seat = pt_arena_take(arena, lots * sums->pairs, sizeof(uint64_t), error);
    sums->other_seat = pt_arena_take(arena, lots * sums->pairs, sizeof(uint64_t), error);
}

void pt_model_sums_add(pt_model_sums *sums, const pt_result *result, uint64_t deal)
{
    if (sums->lots == 0)
        return;
    const pt_factors *factors = &sums->factors;
    size_t lot = deal % (uint64_t)sums->lots;
    uint64_t *wins = sums->wins + lot * (size_t)sums->columns;
    uint64_t *at_stake = sums->at_stake + lot * (size_t)sums->columns;
    uint64_t *same_seat = sums->same_seat + lot * sums->pairs;
    uint64_t *other_seat = sums->other_seat + lot * sums->pairs;

    uint64_t won = 0;
    for (int seat = 0; seat < factors->seats; seat++)
        won += (uint64_t)result->outcome.wins[seat];

    int columns[PT_MAX_SEATS * PT_MAX_GROUPS];
    int count = 0;
    for (int seat = 0; seat < factors->seats; seat++) {
        int of_earlier_seats = count;
        for (int factor = 0; factor < factors->count; factor++) {
            int column =
                sums->first_column[factor] + pt_value_in(result, factors->list[factor].group, seat);
            columns[count++] = column;
            wins[column] += (uint64_t)result->outcome.wins[seat];
            at_stake[column] += won;
            for (int i = 0; i < of_earlier_seats; i++)
                other_seat[pt_pair_index(pt_min(columns[i], column), pt_max(columns[i], column))]++;
            for (int i = of_earlier_seats; i < count; i++)
                same_seat[pt_pair_index(columns[i], column)]++;
        }
    }
}

void pt_model_sums_merge(pt_model_sums *into, const pt_model_sums *from)
{
    size_t lots = (size_t)into->lots;
    pt_add_all(into->wins, from->wins, lots * (size_t)into->columns);
    pt_add_all(into->at_stake, from->at_stake, lots * (size_t)into->columns);
    pt_add_all(into->same_seat, from->same_seat, lots * into->pairs);
    pt_add_all(into->other_seat, from->other_seat, lots * into->pairs);
}

void pt_model_sums_transfer(pt_model_sums *sums, pt_transfer *transfer)
{
    size_t lot_words = (size_t)sums->lots * sizeof(uint64_t);
    pt_transfer_sums(transfer, sums->wins, lot_words * (size_t)sums->columns);
    pt_transfer_sums(transfer, sums->at_stake, lot_words * (size_t)sums->columns);
    pt_transfer_sums(transfer, sums->same_seat, lot_words * sums->pairs);
    pt_transfer_sums(transfer, sums->other_seat, lot_words * sums->pairs);
}
