/* The kinds of findings. Each function appends its own to the summary's, ranked. Where there is
 * nothing to find, it finds something with a chance of at most `level`. `p_values` is room for one
 * for each row and card, and one more. */
#ifndef PT_ANALYSIS_FINDINGS_KINDS_H
#define PT_ANALYSIS_FINDINGS_KINDS_H

#include "analysis/figures.h"

/* Gaps that differ by less than this differ only by rounding. */
#define PT_SLACK 1e-12

static inline bool pt_gap_matters(const pt_summary *summary, double gap)
{
    return fabs(gap) >= summary->min_effect - PT_SLACK;
}

/* Comes first. */
void pt_find_imbalance(pt_summary *summary, double level, double *p_values, pt_error *error);

/* It also needs room for a p-value for each of pt_company_rows. */
void pt_find_company(pt_summary *summary, double level, double *p_values, pt_error *error);
int pt_company_rows(const pt_summary *summary);

void pt_find_cards(pt_summary *summary, double level, double *p_values, pt_error *error);
void pt_find_unused(pt_summary *summary, double level, pt_error *error);

#endif
