/* The skill trace (Browne 2022): how much a game rewards thought, from a ladder of search budgets
 * in which each plays against half of itself. */
#ifndef PT_ANALYSIS_COMPARE_LADDER_H
#define PT_ANALYSIS_COMPARE_LADDER_H

#include "analysis/compare/contest.h"
#include "analysis/summary.h"

enum { PT_LEAST_RUNGS = 2, PT_MAX_RUNGS = PT_MAX_RIVALS - 1 };

/* A ladder's agents run from the largest budget down, so its lowest rung is its last pairing. */
typedef struct {
    char *agent;     /* the spec without its budget; NULL in a run that is no ladder */
    char *option;    /* the budget's name */
    uint64_t lowest; /* the smallest budget; each of the others is twice the one below */
} pt_ladder;

/* From the larger budgets' match scores, the lowest rung first. */
double pt_skill_trace(const double *scores, int rungs);

/* With a 95% interval that errs on the wide side. `table` has a ladder's schedule. */
pt_estimate pt_skill_trace_estimate(const pt_cross_table *table);

/* The summary's "ladder". The caller owns it; NULL when out of memory. */
json_t *pt_ladder_json(const pt_ladder *ladder, const pt_standings *standings);

/* Appends whole lines, to follow pt_standings_add_head. */
void pt_ladder_add_report(const pt_ladder *ladder, const pt_standings *standings, bool color,
                          pt_text *out);

#endif
