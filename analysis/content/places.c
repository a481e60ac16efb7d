#include "analysis/content/places.h"

#include "analysis/maths.h"

#include <math.h>
#include <stdlib.h>

static size_t size_of(const pt_rules *rules)
{
    return (size_t)rules->count_count * (size_t)rules->name_count;
}

void pt_place_sums_start(pt_place_sums *sums, const pt_rules *rules, pt_arena *arena,
                         pt_error *error)
{
    sums->rules = rules;
    sums->times = pt_arena_take(arena, size_of(rules), sizeof(pt_deal_sums), error);
}

void pt_place_sums_add(pt_place_sums *sums, const pt_result *result, uint64_t deal)
{
    for (int i = 0; i < result->occurrence_count; i++) {
        const pt_occurrence *occurrence = &result->occurrences[i];
        int index = occurrence->count * sums->rules->name_count + occurrence->where;
        pt_deal_sums_add(&sums->times[index], deal, 0, occurrence->times);
    }
}

void pt_place_sums_merge(pt_place_sums *into, const pt_place_sums *from)
{
    for (size_t i = 0; i < size_of(into->rules); i++) {
        if (from->times[i].sums.games > 0)
            pt_sums_merge(&into->times[i].sums, &from->times[i].sums);
    }
}

void pt_place_sums_transfer(pt_place_sums *sums, pt_transfer *transfer)
{
    pt_transfer_sums(transfer, sums->times, size_of(sums->rules) * sizeof *sums->times);
}

const pt_sums *pt_place_times(const pt_place_sums *sums, int count, int name)
{
    return &sums->times[count * sums->rules->name_count + name].sums;
}

/* Student's interval is too short above for what is rare, so it is moved as a score interval for a
 * Poisson count is. */
static pt_estimate per_game(pt_sums times, uint64_t games, uint64_t deals)
{
    uint64_t games_a_deal = games / deals;
    times.games = deals;
    times.seats = games;
    times.seats_squared = games * games_a_deal;
    times.total_by_seats = times.total * games_a_deal;
    pt_estimate mean = pt_estimate_mean(&times);
    if (isnan(mean.low))
        return mean;
    double shift = PT_Z95 * PT_Z95 / 2 / (double)deals;
    double plain = mean.high - mean.value;
    double reach = sqrt(plain * plain + shift * shift);
    return (pt_estimate){mean.value, fmax(mean.value + shift - reach, 0),
                         mean.value + shift + reach};
}

/* Ties keep the rules' order, so that every qsort gives the same list. */
static int commonest_first(const void *first, const void *second)
{
    const pt_place *a = first;
    const pt_place *b = second;
    if (a->times != b->times)
        return a->times > b->times ? -1 : 1;
    return (a->name > b->name) - (a->name < b->name);
}

pt_places pt_places_of(const pt_place_sums *sums, int count, uint64_t games, uint64_t deals,
                       pt_arena *arena, pt_error *error)
{
    const pt_rules *rules = sums->rules;
    pt_places places = {
        .list = pt_arena_take(arena, (size_t)rules->name_count, sizeof(pt_place), error)};
    if (!places.list)
        return places;
    pt_wide all = 0;
    for (int name = 0; name < rules->name_count; name++)
        all += pt_place_times(sums, count, name)->total;
    for (int name = 1; name < rules->name_count; name++) {
        const pt_sums *times = pt_place_times(sums, count, name);
        if (times->total > 0)
            places.list[places.count++] = (pt_place){.name = &rules->names[name],
                                                     .times = (uint64_t)times->total,
                                                     .per_game = per_game(*times, games, deals),
                                                     .share = (double)times->total / (double)all};
    }
    qsort(places.list, (size_t)places.count, sizeof(pt_place), commonest_first);
    return places;
}
