/* JSON laid out as a person would write it. */
#ifndef PT_SIM_SCENARIO_LAYOUT_H
#define PT_SIM_SCENARIO_LAYOUT_H

#include "engine/text.h"

#include <jansson.h>

/* Appends any value on one line, and NULL as null. */
void pt_add_json_line(pt_text *out, const json_t *json);

/* Appends a document and a newline. Each part that fits in a line takes one. */
void pt_add_json_tidily(pt_text *out, json_t *json);

#endif
