/* Text on a terminal: a designer's words made harmless, and measured in columns.
 *
 * These functions take any bytes. What could steer a terminal or reorder its text, line breaks and
 * tabs included, is shown as an escape such as \x1b or \u202e, and so is a byte that is not UTF-8.
 * Widths are of the text as shown, whatever the user's locale. */
#ifndef PT_ANALYSIS_TERMINAL_H
#define PT_ANALYSIS_TERMINAL_H

#include "engine/text.h"

void pt_terminal_add(pt_text *out, const char *text);

/* Wide characters take two columns, and combining marks none. */
int pt_terminal_width(const char *text);

/* Takes exactly `width` columns: padded with spaces, or cut short with an ellipsis. */
void pt_terminal_add_cell(pt_text *out, const char *text, int width);

/* Continues a line that has `indent` columns so far, and breaks it at spaces (or within a word that
 * is too long) to keep within `width`. Later lines are indented alike; the last gets a newline. */
void pt_terminal_add_wrapped(pt_text *out, const char *text, int indent, int width);

#endif
