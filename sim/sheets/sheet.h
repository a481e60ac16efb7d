/* A card list as a spreadsheet saves it: see docs/spreadsheets.md. */
#ifndef PT_SIM_SHEETS_SHEET_H
#define PT_SIM_SHEETS_SHEET_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

/* A new object of rows by id, each an object of numbers, strings and booleans by column, without
 * its empty cells. A message begins with `name`, and then the row and column if it has them. */
json_t *pt_sheet_read(const char *name, const pt_text *bytes, pt_error *error);

#endif
