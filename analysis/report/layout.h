/* The columns that the report's tables share, so that they line up. */
#ifndef PT_ANALYSIS_REPORT_LAYOUT_H
#define PT_ANALYSIS_REPORT_LAYOUT_H

#include "analysis/figures.h"
#include "analysis/page.h"

enum {
    PT_INDENT = 2,
    PT_RATE_WIDTH = sizeof "  100.0%  100.0 to 100.0" - 1,
    PT_VERDICT_WIDTH = 3,
};

typedef struct {
    pt_page *page;
    const pt_summary *summary;
    int name_width;
    int games_width;
    int adjusted_width; /* 0 if there is nothing to adjust for */
} pt_layout;

pt_layout pt_layout_for(pt_page *page, const pt_summary *summary);

/* The tables that the report shows, in its order. Returns how many. */
int pt_shown_tables(const pt_summary *summary, const pt_rate_table *tables[PT_MAX_GROUPS]);

/* A table's rows in the report's order, which the caller frees. NULL fails the page. */
const pt_row **pt_layout_order(const pt_layout *layout, const pt_rate_table *table);

/* Begins a row. Names are never cut short, since two agents' specs may differ only at their ends.
 */
void pt_layout_add_name(const pt_layout *layout, const char *name);

/* The same for an id such as turn_limit, as words. */
void pt_layout_add_id(const pt_layout *layout, const char *id);

/* Begins a heading with the prose gathered so far, and leaves the ink dim for its other columns. */
void pt_layout_begin_heading(const pt_layout *layout);
void pt_layout_end_line(const pt_layout *layout);

/* Whether to leave a row out, so that a long table keeps only `kept` at each end. In place of the
 * first such row, it says how many there are. */
bool pt_layout_skips(const pt_layout *layout, int row, int rows, int kept);

/* Takes PT_VERDICT_WIDTH, and leaves the verdict's ink on. */
void pt_layout_add_verdict(const pt_layout *layout, pt_verdict verdict);

#endif
