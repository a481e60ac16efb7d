/* The large part of a tally: what it takes for adjusted rates, match-ups, cards and places. */
#ifndef PT_ANALYSIS_DETAILS_DETAILS_H
#define PT_ANALYSIS_DETAILS_DETAILS_H

#include "analysis/breakdowns/sums.h"
#include "analysis/content/card_sums.h"
#include "analysis/content/places.h"
#include "analysis/factors/matchups.h"
#include "analysis/factors/model_sums.h"

typedef struct {
    pt_arena arena; /* owns what the parts point to */
    uint64_t block_games;
    pt_model_sums model;
    pt_matchup_sums matchups[PT_MAX_GROUPS];
    pt_card_sums cards;
    pt_place_sums places;
    pt_breakdown_sums breakdowns;
} pt_details;

/* False if the plan leaves them out, or if the run has nothing to put in them. */
bool pt_details_needed(const pt_rules *rules, const pt_tally_plan *plan);

/* Whether they take so little room that each part of a run may have its own. */
bool pt_details_are_small(const pt_rules *rules, const pt_tally_plan *plan);

/* Returns NULL when out of memory. */
pt_details *pt_details_create(const pt_rules *rules, const pt_tally_plan *plan);
void pt_details_destroy(pt_details *details);

void pt_details_add(pt_details *details, const pt_result *result);
void pt_details_merge(pt_details *into, const pt_details *from);
void pt_details_transfer(pt_details *details, pt_transfer *transfer);

#endif
