/* The inside of a pt_tally, for the analysis alone. */
#ifndef PT_ANALYSIS_TOTALS_H
#define PT_ANALYSIS_TOTALS_H

#include "analysis/lengths.h"
#include "analysis/tally.h"

/* The ways to group seats. Category c is PT_BY_CATEGORY + c. */
enum {
    PT_BY_SEAT,
    PT_BY_AGENT,
    PT_BY_CATEGORY,
    PT_MAX_GROUPS = PT_BY_CATEGORY + PT_MAX_CATEGORIES
};

/* The totals of one seat, agent or category value, over the games in which it held m of the S
 * seats, m being at least 1, and all seats together won W. */
typedef struct {
    pt_sums wins;
    uint64_t at_stake; /* the sum of W */
    uint64_t due;      /* the sum of m W, which is S times its fair share */
    pt_wide luck; /* S^2 (S - 1) times the variance of its wins if its seats were picked by lot */
    uint64_t by_seat[PT_MAX_SEATS]; /* games in each seat; not kept for seats themselves */
    pt_sums points;                 /* in finished games */
    pt_sums counts[PT_MAX_COUNTS];  /* only for dealt categories */
} pt_cell;

typedef struct {
    pt_cell *cells;
    int size;
} pt_group;

typedef struct {
    uint64_t games;
    uint64_t first_game;
    const char *fault; /* of that game, if the rules failed */
} pt_ending;

/* What a summary reports just as it was counted. */
typedef struct {
    uint64_t games;
    uint64_t deals; /* the independent trials among them */
    uint64_t turns;
    uint64_t steps;
    uint64_t decisions;
    uint64_t digest;
    uint64_t draws;
    pt_ending ends[PT_END_COUNT];
} pt_totals;

struct pt_tally {
    const pt_rules *rules;
    pt_tally_plan plan;
    pt_tally *block; /* the games of a block that is not yet whole; NULL without blocks */
    pt_group groups[PT_MAX_GROUPS];
    int group_count;
    int cell_count;

    /* All from here on is zero in an empty tally. */
    pt_totals totals;
    int most_won;     /* by all seats in the games of one deal */
    pt_cell everyone; /* only points and counts */
    pt_lengths lengths;
    pt_cell cells[]; /* of all groups */
};

#endif
