/* The report's tables. Each function appends a blank line and then its tables, if it has any. */
#ifndef PT_ANALYSIS_REPORT_TABLES_H
#define PT_ANALYSIS_REPORT_TABLES_H

#include "analysis/page.h"
#include "analysis/summary.h"

/* The columns that the tables share, so that they line up. */
typedef struct {
    pt_page *page;
    const pt_summary *summary;
    int name_width;
    int games_width;
} pt_layout;

pt_layout pt_layout_for(pt_page *page, const pt_summary *summary);

/* By each dealt category, by seat and by agent. */
void pt_report_add_win_rates(const pt_layout *layout);
void pt_report_add_points(const pt_layout *layout);

void pt_report_add_counts(const pt_layout *layout);
void pt_report_add_ends(const pt_layout *layout);

#endif
