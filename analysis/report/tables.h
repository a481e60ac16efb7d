/* The report's tables. Each function appends a blank line and then its tables, if it has any. */
#ifndef PT_ANALYSIS_REPORT_TABLES_H
#define PT_ANALYSIS_REPORT_TABLES_H

#include "analysis/report/layout.h"

/* By each dealt category, by seat and by agent. */
void pt_report_add_win_rates(const pt_layout *layout);
void pt_report_add_points(const pt_layout *layout);

void pt_report_add_breakdowns(const pt_layout *layout);
void pt_report_add_matchups(const pt_layout *layout);
void pt_report_add_cards(const pt_layout *layout);
void pt_report_add_counts(const pt_layout *layout);
void pt_report_add_places(const pt_layout *layout);
void pt_report_add_ends(const pt_layout *layout);

#endif
