/* What `verify` found, for people. */
#ifndef PT_SIM_VERIFY_REPORT_H
#define PT_SIM_VERIFY_REPORT_H

#include "engine/text.h"

#include <jansson.h>

/* `report` is what --json prints. The text is safe on a terminal. */
void pt_verify_add_report(const json_t *report, bool color, pt_text *out);

#endif
