/* The text of a sheet, however it was saved. */
#ifndef PT_SIM_SHEETS_SHEET_TEXT_H
#define PT_SIM_SHEETS_SHEET_TEXT_H

#include "engine/error.h"
#include "engine/text.h"

/* Appends `bytes` as UTF-8, with "\n" for every kind of line end. */
bool pt_add_sheet_text(pt_text *out, const pt_text *bytes, const char *name, pt_error *error);

#endif
