/* What `sweep --each` says of many single edits, each paired with the unchanged rules. */
#ifndef PT_ANALYSIS_EXPERIMENTS_RANKING_H
#define PT_ANALYSIS_EXPERIMENTS_RANKING_H

#include "analysis/experiments/outline.h"

typedef struct {
    const char *setting;
    const char *title;
    const char *refusal;       /* why the rules do not take it; NULL if they do */
    const pt_changes *changes; /* judged with all the others; NULL unless it was played */

    /* Set by pt_ranking_sort. */
    const pt_change *lead; /* NULL unless some game went differently */
    int place;             /* before it was sorted */
} pt_ranked_edit;

typedef struct {
    pt_ranked_edit *edits;
    int count;
} pt_ranking;

/* By the change that leads each; then those that change nothing, and last the refused. */
void pt_ranking_sort(pt_ranking ranking);

/* These take a sorted ranking. */
void pt_ranking_outline(pt_outline *outline, pt_ranking ranking);
json_t *pt_ranking_json(pt_ranking ranking);
void pt_ranking_add_report(pt_page *page, pt_ranking ranking);

#endif
