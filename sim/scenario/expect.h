/* Checks a scenario's expectations. */
#ifndef PT_SIM_SCENARIO_EXPECT_H
#define PT_SIM_SCENARIO_EXPECT_H

#include "sim/scenario/stage.h"

/* Compares all of `expect` with the position as it stands, so that each difference is shown. */
void pt_expect(pt_stage *stage, const pt_node *expect);

/* Whether the expectation is that this text's action is all that the seat to act may do. */
bool pt_expects_only(const pt_stage *stage, json_t *expect, const char *action);

/* Whether it looks at events, after which they are forgotten. */
bool pt_expects_events(const json_t *expect);

/* An action as a scenario lists it: text, or a whole number where that is all its text. */
const char *pt_listed_action(const json_t *item, pt_text *out);

/* Notes that the `legal` actions are not as `place` expects, and names the first of `texts` that is
 * not among them. */
void pt_report_actions(pt_stage *stage, const pt_node *place, json_t *texts, json_t *legal);

#endif
