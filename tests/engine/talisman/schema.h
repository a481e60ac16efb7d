/* As much of JSON Schema (draft-07) as the pack's schema uses. Any other keyword fails the test. */
#ifndef PT_TESTS_ENGINE_TALISMAN_SCHEMA_H
#define PT_TESTS_ENGINE_TALISMAN_SCHEMA_H

#include <jansson.h>
#include <stdbool.h>

/* The caller owns the result. */
json_t *talisman_schema(void);

/* Here a null stands for any value at all, so that a test can ask whether a key is allowed. */
bool schema_accepts(json_t *schema, json_t *document);

/* What a "$ref" leads to, or else `part` itself. */
json_t *schema_resolve(json_t *schema, json_t *part);

#endif
