/* A summary as text for a terminal. */
#ifndef PT_ANALYSIS_REPORT_H
#define PT_ANALYSIS_REPORT_H

#include "analysis/summary.h"

enum { PT_REPORT_WIDTH = 80 };

/* Appends whole lines of UTF-8, none wider than PT_REPORT_WIDTH, with no blank line at either end.
 * The first names the game, the seed and the number of games. Without `color` there is no escape
 * sequence. */
void pt_report_add(const pt_summary *summary, bool color, pt_text *out);

#endif
