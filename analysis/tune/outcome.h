/* What `tune` found, as a summary and as a report. */
#ifndef PT_ANALYSIS_TUNE_OUTCOME_H
#define PT_ANALYSIS_TUNE_OUTCOME_H

#include "analysis/page.h"
#include "analysis/tune/verdict.h"

#include <jansson.h>

/* It borrows everything. */
typedef struct {
    const pt_goal *goal;
    pt_goal_state state;
    const pt_changes
        *changes;       /* on fresh seeds, and judged; there may be none if it is unchecked */
    json_t *edits;      /* each has a "text" */
    json_t *notes;      /* sentences */
    const char *agents; /* "with heuristic agents" */
} pt_tune_outcome;

/* Sentences on the goal, the verdict first, each with its "kind" and "text". The caller owns the
 * list; NULL when out of memory. */
json_t *pt_tune_findings(const pt_tune_outcome *outcome);

/* Puts the outcome's keys into a summary, as pt_json_put does. */
void pt_tune_put_json(const pt_tune_outcome *outcome, json_t **summary);

void pt_tune_add_report(const pt_tune_outcome *outcome, pt_page *page);

#endif
