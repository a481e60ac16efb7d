/* A file of scenarios, on disk or built in, that can say on which line a value stands. */
#ifndef PT_SIM_SCENARIO_DOCUMENT_H
#define PT_SIM_SCENARIO_DOCUMENT_H

#include "engine/reader.h"

/* Start from {0}, and free it whether or not it was read. */
typedef struct {
    bool shipped;
    pt_text path; /* of a shipped file, from its game's name on */
    pt_text name; /* as messages call it */
    pt_text text; /* strict JSON, with the lines of the file */
    json_t *json;
} pt_document;

/* Sets the document's path and name. */
void pt_document_name(pt_document *document, bool shipped, const char *path);

/* The same for `file`, as `from` names it. */
void pt_document_name_beside(pt_document *document, pt_document *from, const char *file);

/* Both need a document that has its name. */
bool pt_document_read(pt_document *document, pt_error *error);
bool pt_document_parse(pt_document *document, const char *bytes, size_t size, pt_error *error);

void pt_document_free(pt_document *document);

/* The line of the value at a dotted path, or of as much of the path as is there. Keys may hold dots
 * themselves. It is 0 if the document was not parsed. */
int pt_document_line(const pt_document *document, const char *path);

/* {"file", "line", "path", "message"}, which the caller owns. `document` may be NULL. */
json_t *pt_document_problem(pt_document *document, const char *path, const char *message);

#endif
