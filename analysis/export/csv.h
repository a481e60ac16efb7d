/* CSV as spreadsheets read it: RFC 4180, in UTF-8 with a byte-order mark. */
#ifndef PT_ANALYSIS_EXPORT_CSV_H
#define PT_ANALYSIS_EXPORT_CSV_H

#include "engine/text.h"

#include <jansson.h>

/* Appends a file of `rows`, which are objects whose keys name the columns. Text that a spreadsheet
 * would run as a formula, or round, gets an apostrophe in front. */
void pt_csv_add(pt_text *out, const json_t *rows);

#endif
