/* Turns JSON as people write it into the strict JSON that jansson takes. */
#ifndef PT_SIM_LOAD_JSON_TEXT_H
#define PT_SIM_LOAD_JSON_TEXT_H

#include "engine/error.h"
#include "engine/text.h"

/* Blanks comments and trailing commas in place, so that lines keep their numbers. Refuses text that
 * is empty, is not UTF-8 or nests too deep. `text` starts on line `line` of the file `name`. */
bool pt_json_make_strict(pt_text *text, const char *name, long long line, pt_error *error);

#endif
