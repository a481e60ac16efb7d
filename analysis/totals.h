/* The inside of a pt_tally, for the analysis alone. */
#ifndef PT_ANALYSIS_TOTALS_H
#define PT_ANALYSIS_TOTALS_H

#include "analysis/details/details.h"
#include "analysis/lengths.h"
#include "analysis/pace/pace.h"

/* How a game went for some of its seats. */
typedef enum { PT_FAIR_SHARE_OR_MORE, PT_LESS_THAN_RIVALS, PT_NOBODY_WON, PT_FATES } pt_fate;

/* The totals of one seat, agent or category value, over the games in which it held m of the S
 * seats, m being at least 1, and all seats together won W. */
typedef struct {
    pt_sums wins;
    uint64_t at_stake; /* the sum of W */
    uint64_t due;      /* the sum of m W, which is S times its fair share */
    pt_wide luck; /* S^2 (S - 1) times the variance of its wins if its seats were picked by lot */
    uint64_t by_seat[PT_MAX_SEATS]; /* games in each seat; not kept for seats themselves */
    uint64_t first_game[PT_FATES];  /* 0 if there was none */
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

static inline void pt_ending_merge(pt_ending *into, const pt_ending *from)
{
    if (from->games > 0 && (into->games == 0 || from->first_game < into->first_game)) {
        into->first_game = from->first_game;
        into->fault = from->fault;
    }
    into->games += from->games;
}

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
    pt_details *details; /* NULL in a part, and if none are needed */
    bool keeps_journal;  /* in their place */
    pt_text journal;
    bool failed;

    /* All from here on is zero in an empty tally. */
    pt_totals totals;
    int most_won;     /* by all seats in the games of one deal */
    pt_cell everyone; /* only points and counts */
    pt_lengths lengths;
    pt_pace_sums pace;
    pt_cell cells[]; /* of all groups */
};

#endif
