#include "tests/engine/talisman/schema.h"

#include "engine/names.h"
#include "tests/support/testing.h"

#include <regex.h>

/* One keyword of a part of the schema, applied to one value. */
typedef struct {
    json_t *schema;
    json_t *part;
    const char *keyword;
    json_t *argument;
    json_t *value;
} check;

static bool fits(json_t *schema, json_t *part, json_t *value);

json_t *talisman_schema(void)
{
    json_t *schema = json_load_file("games/talisman/schema.json", JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(schema);
    return schema;
}

json_t *schema_resolve(json_t *schema, json_t *part)
{
    const char *reference = json_string_value(json_object_get(part, "$ref"));
    if (!reference)
        return part;
    json_t *definitions = json_object_get(schema, "definitions");
    json_t *found = json_object_get(definitions, reference + strlen("#/definitions/"));
    assert_non_null(found);
    return found;
}

static bool is(const check *at, const char *keyword)
{
    return strcmp(at->keyword, keyword) == 0;
}

static bool has_type(json_t *value, json_t *type)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "object",   [JSON_ARRAY] = "array", [JSON_STRING] = "string",
        [JSON_INTEGER] = "integer", [JSON_REAL] = "number", [JSON_TRUE] = "boolean",
        [JSON_FALSE] = "boolean",   [JSON_NULL] = "null",
    };
    return json_is_string(type) && strcmp(json_string_value(type), names[json_typeof(value)]) == 0;
}

static bool check_type(const check *at)
{
    bool found = has_type(at->value, at->argument);
    for (size_t i = 0; i < json_array_size(at->argument); i++)
        found = found || has_type(at->value, json_array_get(at->argument, i));
    return found;
}

static bool check_const(const check *at)
{
    return json_equal(at->argument, at->value);
}

static bool check_enum(const check *at)
{
    for (size_t i = 0; i < json_array_size(at->argument); i++) {
        if (json_equal(json_array_get(at->argument, i), at->value))
            return true;
    }
    return false;
}

static bool check_bound(const check *at)
{
    const char *measure = at->keyword + strlen("min");
    double size;
    if (json_is_number(at->value) && strcmp(measure, "imum") == 0)
        size = json_number_value(at->value);
    else if (json_is_string(at->value) && strcmp(measure, "Length") == 0)
        size = (double)json_string_length(at->value);
    else if (json_is_array(at->value) && strcmp(measure, "Items") == 0)
        size = (double)json_array_size(at->value);
    else if (json_is_object(at->value) && strcmp(measure, "Properties") == 0)
        size = (double)json_object_size(at->value);
    else
        return true;
    double bound = json_number_value(at->argument);
    return strncmp(at->keyword, "min", 3) == 0 ? size >= bound : size <= bound;
}

/* Compiling a pattern costs more than all the rest, so its verdicts are kept beside it, under the
 * one keyword that has no meaning. */
static bool check_pattern(const check *at)
{
    if (!json_is_string(at->value))
        return true;
    if (!json_object_get(at->part, "$comment"))
        json_object_set_new(at->part, "$comment", json_object());
    json_t *verdicts = json_object_get(at->part, "$comment");
    const char *text = json_string_value(at->value);
    if (!json_object_get(verdicts, text)) {
        regex_t pattern;
        assert_int_equal(regcomp(&pattern, json_string_value(at->argument), REG_EXTENDED), 0);
        json_object_set_new(verdicts, text, json_boolean(!regexec(&pattern, text, 0, NULL, 0)));
        regfree(&pattern);
    }
    return json_is_true(json_object_get(verdicts, text));
}

static bool check_items(const check *at)
{
    size_t fitting = 0;
    for (size_t i = 0; i < json_array_size(at->value); i++)
        fitting += fits(at->schema, at->argument, json_array_get(at->value, i));
    if (is(at, "contains"))
        return fitting || !json_is_array(at->value);
    return fitting == json_array_size(at->value);
}

static bool check_unique(const check *at)
{
    for (size_t i = 0; i < json_array_size(at->value); i++) {
        for (size_t j = 0; j < i; j++) {
            if (json_equal(json_array_get(at->value, i), json_array_get(at->value, j)))
                return false;
        }
    }
    return true;
}

static bool has_keys(json_t *value, json_t *keys)
{
    for (size_t i = 0; i < json_array_size(keys) && json_is_object(value); i++) {
        if (!json_object_get(value, json_string_value(json_array_get(keys, i))))
            return false;
    }
    return true;
}

static bool check_required(const check *at)
{
    return has_keys(at->value, at->argument);
}

static bool member_fits(const check *at, const char *key, json_t *member)
{
    if (is(at, "properties"))
        return fits(at->schema, json_object_get(at->argument, key), member);
    if (is(at, "dependencies"))
        return has_keys(at->value, json_object_get(at->argument, key));
    if (is(at, "additionalProperties"))
        return json_object_get(json_object_get(at->part, "properties"), key) ||
               fits(at->schema, at->argument, member);
    json_t *name = json_string(key);
    bool fitting = fits(at->schema, at->argument, name);
    json_decref(name);
    return fitting;
}

static bool check_members(const check *at)
{
    const char *key;
    json_t *member;
    json_object_foreach (at->value, key, member) {
        if (!member_fits(at, key, member))
            return false;
    }
    return true;
}

static bool check_branches(const check *at)
{
    size_t fitting = 0;
    for (size_t i = 0; i < json_array_size(at->argument); i++) {
        fitting += fits(at->schema, json_array_get(at->argument, i), at->value);
        if (fitting && is(at, "anyOf"))
            return true;
    }
    return fitting == (is(at, "allOf") ? json_array_size(at->argument) : 1);
}

static bool check_not(const check *at)
{
    return !fits(at->schema, at->argument, at->value);
}

static bool check_if(const check *at)
{
    const char *branch = fits(at->schema, at->argument, at->value) ? "then" : "else";
    return fits(at->schema, json_object_get(at->part, branch), at->value);
}

static const struct {
    const char *keyword;
    bool (*holds)(const check *at); /* NULL if it asks nothing by itself */
} keywords[] = {
    {"properties", check_members},
    {"additionalProperties", check_members},
    {"description", NULL},
    {"type", check_type},
    {"required", check_required},
    {"const", check_const},
    {"enum", check_enum},
    {"items", check_items},
    {"allOf", check_branches},
    {"anyOf", check_branches},
    {"oneOf", check_branches},
    {"not", check_not},
    {"if", check_if},
    {"then", NULL},
    {"else", NULL},
    {"propertyNames", check_members},
    {"dependencies", check_members},
    {"minimum", check_bound},
    {"maximum", check_bound},
    {"minLength", check_bound},
    {"maxLength", check_bound},
    {"minItems", check_bound},
    {"maxItems", check_bound},
    {"minProperties", check_bound},
    {"maxProperties", check_bound},
    {"pattern", check_pattern},
    {"contains", check_items},
    {"uniqueItems", check_unique},
    {"$comment", NULL},
    {"$schema", NULL},
    {"title", NULL},
    {"definitions", NULL},
};

static bool keyword_holds(const check *at)
{
    for (int i = 0; i < PT_COUNT(keywords); i++) {
        if (at->keyword[0] == keywords[i].keyword[0] && is(at, keywords[i].keyword))
            return !keywords[i].holds || keywords[i].holds(at);
    }
    fail_msg("the schema uses \"%s\", which this validator does not know", at->keyword);
    return false;
}

/* A missing part asks nothing. */
static bool fits(json_t *schema, json_t *part, json_t *value)
{
    if (!json_is_object(part) || json_is_null(value))
        return !json_is_false(part);
    if (json_object_get(part, "$ref"))
        return fits(schema, schema_resolve(schema, part), value);
    check at = {.schema = schema, .part = part, .value = value};
    json_object_foreach (part, at.keyword, at.argument) {
        if (!keyword_holds(&at))
            return false;
    }
    return true;
}

bool schema_accepts(json_t *schema, json_t *document)
{
    return fits(schema, schema, document);
}
