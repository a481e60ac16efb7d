/* A cross-check: whether a run's findings also hold for another agent. It all follows from the two
 * runs' summaries. */
#ifndef PT_ANALYSIS_CHECKS_CROSS_CHECK_H
#define PT_ANALYSIS_CHECKS_CROSS_CHECK_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

/* Adds "cross_check" to `summary` and to each of its findings. `second` is of the same rules, with
 * one agent in all seats. `min_effect` is as in pt_run_label. */
bool pt_cross_check_mark(json_t *summary, const json_t *second, double min_effect, pt_error *error);

/* Appends a section of the report, if the summary has been marked. */
void pt_cross_check_add_report(const json_t *summary, bool color, pt_text *out);

#endif
