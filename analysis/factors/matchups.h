/* Match-ups: how two agents or two values of a category share the wins of the games with both. */
#ifndef PT_ANALYSIS_FACTORS_MATCHUPS_H
#define PT_ANALYSIS_FACTORS_MATCHUPS_H

#include "analysis/factors/factors.h"
#include "analysis/intervals.h"

/* The table grows with the square of this. */
enum { PT_MOST_MATCHUP_VALUES = 64 };

typedef struct {
    pt_factor factor;
    struct pt_pair_sums *pairs; /* NULL if the factor has too many values */
} pt_matchup_sums;

void pt_matchup_sums_start(pt_matchup_sums *sums, const pt_factor *factor, pt_arena *arena,
                           pt_error *error);

/* The games of a deal come in a row. */
void pt_matchup_sums_add(pt_matchup_sums *sums, const pt_result *result, int seats, uint64_t deal);
void pt_matchup_sums_merge(pt_matchup_sums *into, const pt_matchup_sums *from);
void pt_matchup_sums_transfer(pt_matchup_sums *sums, pt_transfer *transfer);

typedef struct {
    uint64_t games;
    pt_estimate share; /* wins count per seat, so 0.5 is even however many seats each held */
} pt_matchup;

/* The two values differ. */
pt_matchup pt_matchup_of(const pt_matchup_sums *sums, int value, int against);

#endif
