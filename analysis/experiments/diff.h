/* What `diff` says of one change to the rules. */
#ifndef PT_ANALYSIS_EXPERIMENTS_DIFF_H
#define PT_ANALYSIS_EXPERIMENTS_DIFF_H

#include "analysis/experiments/outline.h"

/* The changes are judged. `same_rules` says that the two sides cannot differ. */
void pt_diff_outline(pt_outline *outline, const pt_changes *changes, bool same_rules);

/* Adds the changes, and what the pairing showed, to a summary. */
void pt_diff_put(const pt_changes *changes, json_t **summary);

#endif
