/* A comparison's standings, for programs and for people. */
#ifndef PT_ANALYSIS_COMPARE_STANDINGS_H
#define PT_ANALYSIS_COMPARE_STANDINGS_H

#include "analysis/compare/contest.h"
#include "analysis/summary.h"

/* The keys that a comparison adds to its summary. The caller owns them; NULL when out of memory. */
json_t *pt_standings_json(const pt_standings *standings, const char *const *agents);

/* The plan's four numbers, likewise. */
json_t *pt_sprt_plan_json(const pt_sprt_plan *plan);

/* Appends whole lines, as pt_report_add does. `summary` is of the same games. */
void pt_standings_add_report(const pt_standings *standings, const pt_summary *summary, bool color,
                             pt_text *out);

/* Just its first few lines: what was played, and what casts doubt on it. */
void pt_standings_add_head(const pt_standings *standings, const pt_summary *summary, bool color,
                           pt_text *out);

#endif
