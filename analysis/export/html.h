/* Puts a designer's text into a page, where it stays text. */
#ifndef PT_ANALYSIS_EXPORT_HTML_H
#define PT_ANALYSIS_EXPORT_HTML_H

#include "engine/text.h"

#include <jansson.h>

/* For an element's content or a quoted attribute. Control characters are shown as escapes, as they
 * are on a terminal. NULL adds nothing. */
void pt_html_add(pt_text *out, const char *text);

/* <TAG class="CLASS">TEXT</TAG>, or nothing if `text` is NULL. `class` may be NULL. */
void pt_html_add_element(pt_text *out, const char *tag, const char *class, const char *text);

/* For the content of a <script type="application/json">. */
void pt_html_add_json(pt_text *out, const json_t *json);

#endif
