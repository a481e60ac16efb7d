/* A script as an editor saved it. */
#ifndef PT_SIM_SCRIPT_SOURCE_TEXT_H
#define PT_SIM_SCRIPT_SOURCE_TEXT_H

#include "engine/error.h"
#include "engine/text.h"

/* Appends `bytes` as UTF-8 with no byte-order mark, and with a newline at the end of each line, so
 * that a pack is the same however its files were saved. What is not text fails, by its line. */
bool pt_add_source_text(pt_text *out, const pt_text *bytes, const char *file, pt_error *error);

#endif
