/* Breakdowns as figures. All kinds have one shape, so that each report has one way to show them. */
#ifndef PT_ANALYSIS_BREAKDOWNS_TABLES_H
#define PT_ANALYSIS_BREAKDOWNS_TABLES_H

#include "analysis/breakdowns/sums.h"

typedef struct {
    const char *name;
    bool is_rate; /* else a mean */
} pt_breakdown_column;

typedef struct {
    const pt_name *name;
    uint64_t games;                       /* in which the count rose at this name */
    pt_estimate cells[2 + PT_MAX_COUNTS]; /* by column */
    pt_hits without, with;                /* of a breakdown of wins */
} pt_breakdown_row;

/* It leaves out the names at which the count never rose. Causes are sorted, the commonest first. */
typedef struct {
    const pt_breakdown *plan;
    const char *guide; /* how to read it */
    pt_breakdown_column columns[2 + PT_MAX_COUNTS];
    int column_count;
    pt_breakdown_row *rows;
    int row_count;
} pt_breakdown_table;

/* One for each of the rules' breakdowns, in `arena`. */
pt_breakdown_table *pt_breakdown_tables(const pt_breakdown_sums *sums, uint64_t games_a_deal,
                                        pt_arena *arena, pt_error *error);

/* Whether a count is kept for its places alone, so that its mean would only repeat the win rate or
 * the size of a party. */
bool pt_count_only_feeds_a_breakdown(const pt_rules *rules, int count);

/* Games that share a deal count as one trial at most, which errs on the wide side. */
pt_estimate pt_hit_rate(uint64_t hits, uint64_t games, uint64_t games_a_deal);

/* What summary.json holds under "breakdowns". The caller owns it; NULL when out of memory. */
json_t *pt_breakdowns_json(const pt_breakdown_table *tables, int count);

#endif
