/* Fields of JSON that the program itself made. One that is missing is NULL, 0 or false. For users'
 * JSON, see engine/reader.h. */
#ifndef PT_ENGINE_JSON_FIELDS_H
#define PT_ENGINE_JSON_FIELDS_H

#include <jansson.h>
#include <stdbool.h>

static inline const char *pt_text_field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static inline int pt_int_field(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static inline bool pt_flag_field(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

#endif
