/* How far one version of the rules, the side after of some changes, is from fair. */
#ifndef PT_ANALYSIS_EXPERIMENTS_FAIRNESS_H
#define PT_ANALYSIS_EXPERIMENTS_FAIRNESS_H

#include "analysis/experiments/contrast.h"

/* Between the best and worst win rates of one kind. */
typedef struct {
    pt_estimate size; /* NaN unless the kind has two rows */
    const pt_measure *best, *worst;
} pt_gap;

/* Luck alone parts the best from the worst, so the size runs high. The interval allows for that:
 * its lower end is corrected for all the pairs that could have been picked. */
pt_gap pt_gap_of(const pt_changes *changes, const char *kind);

/* Of a win rate from its fair rate, on either side. */
pt_estimate pt_distance_from_fair(pt_level level);

/* Whether most games finish after the change. Nobody wins a game that never ends, and that is no
 * way to make it fair. */
bool pt_changes_mostly_finish(const pt_changes *changes);

/* Whether any win rate has a fair one to be held against. A lone player's has none. */
bool pt_changes_have_fair_rates(const pt_changes *changes);

#endif
