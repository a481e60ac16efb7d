/* Pace and tension over many games: exact sums, and the figures that follow from them. */
#ifndef PT_ANALYSIS_PACE_PACE_H
#define PT_ANALYSIS_PACE_PACE_H

#include "analysis/page.h"
#include "analysis/result.h"

/* Of the games whose pace was measured. */
typedef struct {
    uint64_t games;
    pt_sums lead_changes; /* over turns */
    pt_sums drama;
    pt_sums decisiveness;
    pt_sums halfway_leader_wins; /* in units of PT_WIN */
    pt_sums winner[PT_PACE_POINTS];
    pt_sums losers[PT_PACE_POINTS];
} pt_tension_sums;

/* Start from {0}. */
typedef struct {
    uint64_t games;
    uint64_t trials; /* the independent ones among them */
    uint64_t completed;
    pt_sums options; /* over decisions */
    uint64_t wins[PT_MAX_SEATS];
    /* Over trials, one seat's wins times another's, for each seat with itself and those before. */
    pt_wide products[PT_MAX_SEATS * (PT_MAX_SEATS + 1) / 2];
    pt_tension_sums tension;
} pt_pace_sums;

/* Where `products` keeps a pair, of which `earlier` is at most `seat`. */
static inline int pt_pace_pair(int seat, int earlier)
{
    return seat * (seat + 1) / 2 + earlier;
}

void pt_pace_add(pt_pace_sums *sums, const pt_rules *rules, const pt_result *result);
void pt_pace_merge(pt_pace_sums *into, const pt_pace_sums *from);

/* Makes the games so far one trial, as is right for games that share a deal. */
void pt_pace_join_games(pt_pace_sums *sums);

/* What the games cannot give is NaN. */
typedef struct {
    pt_estimate completion;
    pt_estimate balance;
    pt_estimate choices_per_decision;

    bool measured; /* whether any game's pace was, which all that follows needs */
    pt_estimate lead_changes;
    pt_estimate drama;
    pt_estimate decisiveness;
    pt_estimate halfway_leader_wins;
    pt_estimate winner[PT_PACE_POINTS];
    pt_estimate losers[PT_PACE_POINTS];
} pt_pace_figures;

pt_pace_figures pt_pace_estimate(const pt_pace_sums *sums, const pt_rules *rules);

/* The summary's "pace". The caller owns it; NULL when out of memory. */
json_t *pt_pace_json(const pt_pace_figures *figures);

/* Appends a blank line and the report's section. */
void pt_pace_report(pt_page *page, const pt_pace_figures *figures, const pt_rules *rules);

#endif
