/* Reads the fields of a summary, any of which may be missing or null. */
#ifndef PT_ANALYSIS_EXPORT_FIELDS_H
#define PT_ANALYSIS_EXPORT_FIELDS_H

#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

/* NULL if it is not a string. */
static inline const char *pt_field_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static inline bool pt_field_is(const json_t *object, const char *key, const char *word)
{
    const char *text = pt_field_text(object, key);
    return text && strcmp(text, word) == 0;
}

/* NAN if it is not a number. */
static inline double pt_field_number(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : (double)NAN;
}

#endif
