/* A suite's results, for people and for CI. */
#ifndef PT_SIM_SCENARIO_REPORT_H
#define PT_SIM_SCENARIO_REPORT_H

#include "engine/text.h"

#include <jansson.h>

/* Each takes what pt_suite_results returns, or a part of it. */

/* Safe on a terminal. Scenarios that passed are listed only if `verbose`. */
void pt_scenario_report(json_t *results, bool verbose, bool color, pt_text *out);

/* JUnit XML, with a test suite for each file. It holds no times, so equal results are equal. */
void pt_scenario_junit(json_t *results, pt_text *out);

/* One scenario's problems and story, safe on a terminal. */
void pt_scenario_add_details(json_t *scenario, pt_text *out);

static inline const char *pt_result_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

#endif
