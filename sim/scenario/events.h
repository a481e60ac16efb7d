/* Events as scenarios write and expect them. */
#ifndef PT_SIM_SCENARIO_EVENTS_H
#define PT_SIM_SCENARIO_EVENTS_H

#include "sim/scenario/stage.h"

/* {"event", "seat", ...} with the type's values beside them. The caller owns it. */
json_t *pt_event_json(const pt_rules *rules, const pt_event *event);

/* Appends that as "gain seat=1 amount=2", leaving out an audience of all seats. */
void pt_event_add_pattern(pt_text *out, json_t *event, int seats);

/* Checks the "events" and "no_events" of an expectation against the stage's. */
void pt_expect_events(pt_stage *stage, const pt_node *expect);

#endif
