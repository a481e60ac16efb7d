#ifndef PT_ANALYSIS_EXPORT_VERDICT_H
#define PT_ANALYSIS_EXPORT_VERDICT_H

#include "engine/text.h"

#include <jansson.h>

/* Appends, as HTML, the answer to what a comparison or an experiment asked. A run has none. */
void pt_verdict_add(pt_text *out, const json_t *summary);

#endif
