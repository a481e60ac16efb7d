/* The front of report.html: the plain HTML that a mail preview shows without running a script. */
#ifndef PT_ANALYSIS_EXPORT_FRONT_H
#define PT_ANALYSIS_EXPORT_FRONT_H

#include "engine/text.h"

#include <jansson.h>

void pt_front_add_title(pt_text *out, const json_t *summary);

/* The game, the kind of report, and what was played. */
void pt_front_add_header(pt_text *out, const json_t *summary);

/* The verdict, the findings and the notes. `replay` is as for pt_export_page. */
void pt_front_add_findings(pt_text *out, const json_t *summary, const char *replay);

#endif
