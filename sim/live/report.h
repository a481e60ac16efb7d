/* What a seat has been told, and how a game ended. `seat` may be PT_ALL_SHOWN. */
#ifndef PT_SIM_LIVE_REPORT_H
#define PT_SIM_LIVE_REPORT_H

#include "sim/live/live.h"

/* Where a seat's report starts: at its last choice. To follow a game instead, keep
 * pt_chronicle_size from one time to the next; 0 gives the whole story. */
size_t pt_live_report_start(const pt_live *live, int seat);

/* [{"step", "kind", "text"}] for the lines from `start` on that the seat may read, where the kind
 * is "choice", "heading" or "event". The caller owns the result, which is NULL when out of memory.
 */
json_t *pt_live_report_json(const pt_live *live, int seat, size_t start);

/* For a game that has ended: {"end", "wins", "text"}, and "scores" if it has points. */
json_t *pt_live_result_json(const pt_live *live);

/* For a game that has ended: appends a sentence. It holds a designer's text, so escape it. */
void pt_live_add_result(const pt_live *live, pt_text *out);

/* The same for any table and its chronicle. */
void pt_add_result(const pt_table *table, const pt_chronicle *chronicle, pt_text *out);

#endif
