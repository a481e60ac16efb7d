/* The sums behind the breakdowns that a game's rules ask for: see pt_breakdown in engine/facts.h.
 */
#ifndef PT_ANALYSIS_BREAKDOWNS_SUMS_H
#define PT_ANALYSIS_BREAKDOWNS_SUMS_H

#include "analysis/details/deals.h"
#include "analysis/result.h"

/* Some games, and those of them in which something came true. */
typedef struct {
    uint64_t games, hits;
    uint64_t first_miss, first_hit; /* game numbers; 0 if there was none */
} pt_hits;

typedef struct {
    /* Stages: [0] holds the games that got there, and hits are those not lost there. Causes: the
     * hits of [0]. Wins: the games in which the count rose never, at all, and more than once; hits
     * are wins. */
    pt_hits rates[3];
    pt_deal_sums *means; /* stages: by count */
} pt_breakdown_row_sums;

typedef struct {
    pt_hits games; /* all games; hits are those in which the count rose at some row */
    pt_breakdown_row_sums *rows;
} pt_breakdown_table_sums;

typedef struct {
    const pt_rules *rules;
    pt_breakdown_table_sums *tables;
    int *times; /* by count and name, for the game being added; else all 0 */
} pt_breakdown_sums;

void pt_breakdown_sums_start(pt_breakdown_sums *sums, const pt_rules *rules, pt_arena *arena,
                             pt_error *error);

/* The games of a deal come in a row. */
void pt_breakdown_sums_add(pt_breakdown_sums *sums, const pt_result *result, uint64_t deal);
void pt_breakdown_sums_merge(pt_breakdown_sums *into, const pt_breakdown_sums *from);
void pt_breakdown_sums_transfer(pt_breakdown_sums *sums, pt_transfer *transfer);

#endif
