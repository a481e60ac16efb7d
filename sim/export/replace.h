#ifndef PT_SIM_EXPORT_REPLACE_H
#define PT_SIM_EXPORT_REPLACE_H

#include "engine/error.h"
#include "engine/text.h"

/* Makes or replaces FOLDER/NAME in one step, so that a failure leaves the old file whole. */
bool pt_replace_file(const char *folder, const char *name, const pt_text *content, pt_error *error);

#endif
