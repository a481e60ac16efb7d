#include "engine/reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The first of the object's keys that is `wanted` in any letter case, or NULL. */
static const char *find_key(json_t *object, const char *wanted)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (pt_name_equal(key, wanted))
            return key;
    }
    return NULL;
}

pt_node pt_child(const pt_node *object, const char *key)
{
    json_t *json = json_object_get(object->json, key);
    const char *other_spelling = json ? NULL : find_key(object->json, key);
    if (other_spelling) {
        key = other_spelling;
        json = json_object_get(object->json, key);
    }
    return (pt_node){
        .json = json_is_null(json) ? NULL : json,
        .error = object->error,
        .parent = object,
        .key = key,
    };
}

int pt_list_size(const pt_node *list)
{
    if (json_is_array(list->json))
        return (int)json_array_size(list->json);
    return list->json ? 1 : 0;
}

pt_node pt_item(const pt_node *list, int index)
{
    if (!json_is_array(list->json))
        return *list;
    return (pt_node){
        .json = json_array_get(list->json, (size_t)index),
        .error = list->error,
        .parent = list,
        .index = index,
    };
}

void pt_node_path(const pt_node *node, pt_text *out)
{
    if (!node->parent)
        return;
    pt_node_path(node->parent, out);
    if (node->parent->parent)
        pt_text_add_char(out, '.');
    if (node->key)
        pt_text_add(out, node->key);
    else
        pt_text_printf(out, "%d", node->index + 1);
}

/* Returns false if an earlier error stands. */
static bool blame(const pt_node *node)
{
    if (pt_failed(node->error))
        return false;
    pt_text path = {0};
    pt_node_path(node, &path);
    const char *whole = pt_text_string(&path);
    int length = pt_text_fit(whole, (int)sizeof node->error->path - 1);
    snprintf(node->error->path, sizeof node->error->path, "%.*s", length, whole);
    pt_text_free(&path);
    return true;
}

bool pt_node_fail(const pt_node *node, const char *format, ...)
{
    if (!blame(node))
        return false;
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(node->error, PT_BAD_INPUT, format, arguments);
    va_end(arguments);
    return false;
}

bool pt_node_fail_unknown(const pt_node *node, const char *what, const pt_suggestion *suggestion)
{
    return blame(node) && pt_fail_unknown(node->error, what, suggestion);
}

bool pt_node_fail_type(const pt_node *node, const char *what)
{
    const json_t *json = node->json;
    if (!json)
        return pt_node_fail(node, "missing; expected %s", what);
    switch (json_typeof(json)) {
    case JSON_STRING:
        return pt_node_fail(node, "expected %s, found the text \"%.*s\"", what,
                            pt_text_fit(json_string_value(json), 80), json_string_value(json));
    case JSON_INTEGER:
        return pt_node_fail(node, "expected %s, found %lld", what, json_integer_value(json));
    case JSON_REAL:
        return pt_node_fail(node, "expected %s, found %.15g", what, json_real_value(json));
    case JSON_OBJECT:
        return pt_node_fail(node, "expected %s, found an object", what);
    case JSON_ARRAY:
        return pt_node_fail(node, "expected %s, found a list", what);
    case JSON_NULL:
        return pt_node_fail(node, "expected %s, found null", what);
    default:
        return pt_node_fail(node, "expected %s, found %s", what,
                            json_is_true(json) ? "true" : "false");
    }
}

bool pt_expect_object(const pt_node *node)
{
    return json_is_object(node->json) || pt_node_fail_type(node, "an object in { }");
}

static bool expect_key(const pt_node *child, const char *const *keys, const char *const *more_keys)
{
    const char *key = child->key;
    if (pt_word_index(keys, key) < 0 && (!more_keys || pt_word_index(more_keys, key) < 0)) {
        pt_suggestion suggestion = {.wanted = key};
        pt_suggestion_offer_words(&suggestion, keys);
        if (more_keys)
            pt_suggestion_offer_words(&suggestion, more_keys);
        return pt_node_fail_unknown(child, "key", &suggestion);
    }
    const char *first = find_key(child->parent->json, key);
    return first == key || pt_node_fail(child, "this key repeats \"%s\"; keep one of them", first);
}

bool pt_expect_keys(const pt_node *node, const char *const *keys, const char *const *more_keys)
{
    if (!pt_expect_object(node))
        return false;
    const char *key;
    json_t *value;
    json_object_foreach (node->json, key, value) {
        pt_node child = {.json = value, .error = node->error, .parent = node, .key = key};
        if (!expect_key(&child, keys, more_keys))
            return false;
    }
    return true;
}

int pt_as_int(const pt_node *node, int low, int high, int fallback)
{
    if (!node->json && fallback != PT_REQUIRED)
        return fallback;
    double value = json_number_value(node->json);
    if (json_is_number(node->json) && value >= low && value <= high && value == (int)value)
        return (int)value;
    char what[64];
    snprintf(what, sizeof what, "a whole number from %d to %d", low, high);
    pt_node_fail_type(node, what);
    return low;
}

const char *pt_as_string(const pt_node *node, const char *fallback)
{
    if (!node->json && fallback)
        return fallback;
    if (json_is_string(node->json))
        return json_string_value(node->json);
    pt_node_fail_type(node, "text in quotes");
    return "";
}

static void fail_missing_word(const pt_node *node, const char *const *words)
{
    pt_text what = {0};
    for (int i = 0; words[i]; i++)
        pt_text_printf(&what, "%s%s", i ? ", " : "one of ", words[i]);
    pt_node_fail_type(node, pt_text_string(&what));
    pt_text_free(&what);
}

int pt_as_word(const pt_node *node, const char *const *words, int fallback)
{
    if (!node->json && fallback != PT_REQUIRED)
        return fallback;
    if (!json_is_string(node->json)) {
        fail_missing_word(node, words);
        return 0;
    }
    pt_suggestion suggestion = {.wanted = json_string_value(node->json)};
    int index = pt_word_index(words, suggestion.wanted);
    if (index >= 0)
        return index;
    pt_suggestion_offer_words(&suggestion, words);
    pt_node_fail_unknown(node, "value", &suggestion);
    return 0;
}

uint64_t pt_as_u64(const pt_node *node)
{
    const char *digit = json_string_value(node->json);
    bool valid = digit && *digit;
    uint64_t value = 0;
    for (; valid && *digit; digit++) {
        valid = *digit >= '0' && *digit <= '9' && !__builtin_mul_overflow(value, 10, &value) &&
                !__builtin_add_overflow(value, *digit - '0', &value);
    }
    if (valid)
        return value;
    pt_node_fail_type(node, "a 64-bit number in quotes");
    return 0;
}

int pt_read_int(const pt_node *object, const char *key, int low, int high, int fallback)
{
    pt_node node = pt_child(object, key);
    return pt_as_int(&node, low, high, fallback);
}

bool pt_read_bool(const pt_node *object, const char *key, bool fallback)
{
    pt_node node = pt_child(object, key);
    if (!node.json)
        return fallback;
    if (!json_is_boolean(node.json))
        return pt_node_fail_type(&node, "true or false");
    return json_is_true(node.json);
}

const char *pt_read_string(const pt_node *object, const char *key, const char *fallback)
{
    pt_node node = pt_child(object, key);
    return pt_as_string(&node, fallback);
}

int pt_read_word(const pt_node *object, const char *key, const char *const *words, int fallback)
{
    pt_node node = pt_child(object, key);
    return pt_as_word(&node, words, fallback);
}

uint64_t pt_read_u64(const pt_node *object, const char *key)
{
    pt_node node = pt_child(object, key);
    return pt_as_u64(&node);
}

uint32_t pt_read_word_mask(const pt_node *object, const char *key, const char *const *words)
{
    pt_node list = pt_child(object, key);
    uint32_t mask = 0;
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node item = pt_item(&list, i);
        mask |= 1U << pt_as_word(&item, words, PT_REQUIRED);
    }
    return mask;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void pt_sorted_keys(const pt_node *object, const char **keys)
{
    size_t count = 0;
    const char *key;
    json_t *value;
    json_object_foreach (object->json, key, value)
        keys[count++] = key;
    if (count > 1)
        qsort((void *)keys, count, sizeof *keys, compare_keys);
}

json_t *pt_json_u64(uint64_t value)
{
    return json_sprintf("%" PRIu64, value);
}
