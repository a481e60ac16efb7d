/* Bradley-Terry ratings in Elo, and the cycles that no rating can show. */
#ifndef PT_ANALYSIS_COMPARE_RATINGS_H
#define PT_ANALYSIS_COMPARE_RATINGS_H

#include "analysis/compare/elo.h"
#include "analysis/compare/schedule.h"

/* By pairing. The pairs of a block share their luck, so pairings are correlated. */
typedef struct {
    pt_schedule schedule;
    pt_pair_scores scores[PT_MAX_PAIRINGS];
    double covariance[PT_MAX_PAIRINGS][PT_MAX_PAIRINGS];
} pt_cross_table;

/* Writes each agent's rating and 95% interval, all finite. The ratings average 0. */
void pt_ratings_fit(const pt_cross_table *table, pt_estimate *ratings);

/* 1 if the first agent is significantly the stronger, -1 if the second is, and else 0. Among
 * equal agents, the chance that any of the table's `pairings` is significant is at most 5%. */
int pt_significant_lead(const pt_pair_scores *scores, int pairings);

/* Writes a shortest cycle in which each agent significantly beats the next, and the last the first.
 * Returns its length, or 0 if there is none. */
int pt_find_cycle(const pt_cross_table *table, int cycle[PT_MAX_RIVALS]);

#endif
