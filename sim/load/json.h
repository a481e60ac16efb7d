/* The one reader of users' JSON.
 *
 * It takes UTF-8, UTF-16 and UTF-32, any line ending, comments and trailing commas. Keys come back
 * folded to lower case, except within a script's sources, and whole numbers as integers however
 * they were spelt. A repeated key is an error. The caller owns each result, and each error names
 * its place. */
#ifndef PT_SIM_LOAD_JSON_H
#define PT_SIM_LOAD_JSON_H

#include "engine/reader.h"

enum { PT_MAX_JSON_DEPTH = 100 };

json_t *pt_json_read(const char *path, pt_error *error);

/* For a file that the program wrote, and is to write again: keys and numbers stay as they are. One
 * that is no longer strict JSON is read as any other. */
json_t *pt_json_read_as_written(const char *path, pt_error *error);

/* `name` says where the bytes came from. */
json_t *pt_json_parse(const char *bytes, size_t size, const char *name, pt_error *error);

/* The same for UTF-8 that starts on line `line` of its file. It changes `text`. */
json_t *pt_json_parse_text(pt_text *text, const char *name, long long line, pt_error *error);

/* Holds that the "format" of a stored `kind` of thing is one that this release reads. */
bool pt_expect_format(const pt_node *root, const char *kind, int newest);

/* A whole number that may not fit an int. */
int64_t pt_read_count(const pt_node *object, const char *key, int64_t low, int64_t high);

/* Appends `json`, indented, and a newline. Fractions keep up to `digits`; 17 lose nothing. */
bool pt_json_print(const json_t *json, int digits, pt_text *out, pt_error *error);

#endif
