/* Makes one self-contained page from the files under web/. */
#ifndef PT_SIM_EXPORT_TEMPLATE_H
#define PT_SIM_EXPORT_TEMPLATE_H

#include "engine/error.h"
#include "engine/text.h"

typedef struct {
    const char *name;
    const pt_text *html; /* already escaped */
} pt_slot;

/* Appends the template at `path` within web/. Each {{marker}} in it is the name of one of `slots`,
 * which ends in {0}, "version", or the path of a file. What takes a marker's place is not searched
 * again, unless it is another template, whose name ends in .html.
 *
 * Scripts are modules, and are joined into one: their imports and the word `export` are left out.
 * So a template lists each after those that it imports, and their top-level names must differ. */
bool pt_template_fill(const char *path, const pt_slot *slots, pt_text *out, pt_error *error);

#endif
