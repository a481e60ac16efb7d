/* Places: the cards, spaces and rules at which a game's own counts rise. */
#ifndef PT_ANALYSIS_CONTENT_PLACES_H
#define PT_ANALYSIS_CONTENT_PLACES_H

#include "analysis/details/deals.h"
#include "analysis/result.h"

typedef struct {
    const pt_rules *rules;
    pt_deal_sums *times; /* by count and name; their seats are not kept */
} pt_place_sums;

void pt_place_sums_start(pt_place_sums *sums, const pt_rules *rules, pt_arena *arena,
                         pt_error *error);

/* The games of a deal come in a row. */
void pt_place_sums_add(pt_place_sums *sums, const pt_result *result, uint64_t deal);
void pt_place_sums_merge(pt_place_sums *into, const pt_place_sums *from);
void pt_place_sums_transfer(pt_place_sums *sums, pt_transfer *transfer);

/* Where one count rose at one name; `games` is the number of deals in which it did. */
const pt_sums *pt_place_times(const pt_place_sums *sums, int count, int name);

typedef struct {
    const pt_name *name;
    uint64_t times;
    pt_estimate per_game;
    double share; /* of all the count's rises */
} pt_place;

/* The commonest first. */
typedef struct {
    pt_place *list;
    int count;
} pt_places;

/* Of `games` games in `deals` deals of equal size. `arena` owns the list. */
pt_places pt_places_of(const pt_place_sums *sums, int count, uint64_t games, uint64_t deals,
                       pt_arena *arena, pt_error *error);

#endif
