/* The items of a record's "events". */
#ifndef PT_SIM_LOG_EVENTS_H
#define PT_SIM_LOG_EVENTS_H

#include "sim/table/table.h"

/* Each appends one item to a list. `scratch` is reused between calls. */
void pt_write_event(pt_text *out, const pt_rules *rules, const pt_event *event, pt_text *scratch);
void pt_write_action(pt_text *out, const pt_table *table, pt_action action, int options,
                     pt_text *scratch);

#endif
