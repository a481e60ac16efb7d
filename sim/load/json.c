#include "sim/load/json.h"

#include "engine/script/script.h"
#include "sim/load/encoding.h"
#include "sim/load/files.h"
#include "sim/load/json_text.h"

#include <inttypes.h>

static json_t *tidy(const pt_node *node);

static json_t *tidy_object(const pt_node *node)
{
    json_t *object = json_object();
    pt_text folded = {0};
    const char *key;
    json_t *value;
    json_object_foreach (node->json, key, value) {
        pt_node child = {.json = value, .error = node->error, .parent = node, .key = key};
        pt_text_clear(&folded);
        pt_name_add_folded(&folded, key);
        if (json_object_get(object, pt_text_string(&folded)))
            pt_node_fail(&child, "this key is given twice, in different letter case");
        if (json_object_set_new(object, pt_text_string(&folded), tidy(&child)) || folded.failed)
            pt_fail_memory(node->error);
    }
    pt_text_free(&folded);
    return object;
}

static json_t *tidy_list(const pt_node *node)
{
    json_t *list = json_array();
    for (int i = 0; i < pt_list_size(node); i++) {
        pt_node item = pt_item(node, i);
        if (json_array_append_new(list, tidy(&item)))
            pt_fail_memory(node->error);
    }
    return list;
}

/* A copy with folded keys and with integers for whole numbers. */
static json_t *tidy(const pt_node *node)
{
    const double largest_exact = 0x1p53;
    if (json_is_object(node->json))
        return tidy_object(node);
    /* A script's sources name files, in which letter case matters. */
    if (json_is_array(node->json) && !(node->key && strcmp(node->key, PT_SCRIPT_KEY) == 0))
        return tidy_list(node);
    double number = json_real_value(node->json);
    if (json_is_real(node->json) && number >= -largest_exact && number <= largest_exact &&
        number == (double)(json_int_t)number)
        return json_integer((json_int_t)number);
    return json_incref(node->json);
}

static const char *advice_for(const json_error_t *problem)
{
    enum json_error_code code = json_error_code(problem);
    if (code == json_error_duplicate_key)
        return "; give each key once";
    if (code == json_error_premature_end_of_input)
        return "; a closing bracket or quote is missing, or the text was cut short";
    if (strstr(problem->text, "near '''") || strstr(problem->text, "near '\xe2\x80"))
        return "; JSON takes only straight double quotes (\") and plain spaces and hyphens";
    if (strstr(problem->text, "near '\xc2\xa0"))
        return "; replace this no-break space with a plain one";
    if (strstr(problem->text, "string or '}' expected"))
        return "; a key goes in double quotes";
    if (strstr(problem->text, "'}' expected") || strstr(problem->text, "']' expected"))
        return "; is a comma or a closing bracket missing before it?";
    if (strstr(problem->text, "invalid token"))
        return "; expected a plain number, true, false, null, or text in double quotes";
    return "";
}

static json_t *parse_strictly(pt_text *text, const char *name, long long line, pt_error *error)
{
    json_error_t problem;
    json_t *json = json_loadb(pt_text_string(text), text->length,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &problem);
    if (json)
        return json;
    if (problem.line < 1)
        pt_fail_memory(error);
    if (json_error_code(&problem) == json_error_null_character)
        snprintf(problem.text, sizeof problem.text, "text may not hold the character \\u0000");
    pt_fail(error, "%s:%lld: %s%s", name, line + problem.line - 1, problem.text,
            advice_for(&problem));
    return NULL;
}

json_t *pt_json_parse_text(pt_text *text, const char *name, long long line, pt_error *error)
{
    if (!pt_json_make_strict(text, name, line, error))
        return NULL;
    pt_node root = {.json = parse_strictly(text, name, line, error), .error = error};
    if (!root.json)
        return NULL;
    json_t *json = tidy(&root);
    json_decref(root.json);
    if (!json)
        pt_fail_memory(error);
    if (!pt_failed(error))
        return json;
    json_decref(json);
    if (line > 1)
        pt_error_place(error, "%s:%lld", name, line);
    else
        pt_error_place(error, "%s", name);
    return NULL;
}

json_t *pt_json_parse(const char *bytes, size_t size, const char *name, pt_error *error)
{
    pt_text text = {0};
    pt_decode(pt_encoding_of(bytes, size), bytes, size, &text);
    json_t *json = pt_json_parse_text(&text, name, 1, error);
    pt_text_free(&text);
    return json;
}

json_t *pt_json_read(const char *path, pt_error *error)
{
    pt_text bytes = {0};
    json_t *json = NULL;
    if (pt_file_read(path, &bytes, error))
        json = pt_json_parse(bytes.bytes, bytes.length, path, error);
    pt_text_free(&bytes);
    return json;
}

json_t *pt_json_read_as_written(const char *path, pt_error *error)
{
    pt_text text = {0};
    json_t *json = NULL;
    if (pt_file_read(path, &text, error)) {
        json = json_loadb(pt_text_string(&text), text.length, JSON_REJECT_DUPLICATES, NULL);
        if (!json)
            json = pt_json_parse(text.bytes, text.length, path, error);
    }
    pt_text_free(&text);
    return json;
}

bool pt_expect_format(const pt_node *root, const char *kind, int newest)
{
    if (!pt_expect_object(root))
        return false;
    pt_node format = pt_child(root, "format");
    if (!format.json)
        return pt_node_fail(&format, "missing; a %s starts with \"format\": %d", kind, newest);
    if (json_integer_value(format.json) > newest)
        return pt_node_fail(&format,
                            "this %s has format %lld and needs a newer playtest; this one reads "
                            "format %d",
                            kind, json_integer_value(format.json), newest);
    return json_integer_value(format.json) >= 1 ||
           pt_node_fail_type(&format, "a format number, such as 1");
}

int64_t pt_read_count(const pt_node *object, const char *key, int64_t low, int64_t high)
{
    pt_node node = pt_child(object, key);
    json_int_t value = json_integer_value(node.json);
    if (json_is_integer(node.json) && value >= low && value <= high)
        return value;
    char what[80];
    snprintf(what, sizeof what, "a whole number from %" PRId64 " to %" PRId64, low, high);
    pt_node_fail_type(&node, what);
    return low;
}

static int add_to_text(const char *bytes, size_t size, void *text)
{
    pt_text_add_bytes(text, bytes, size);
    return 0;
}

bool pt_json_print(const json_t *json, int digits, pt_text *out, pt_error *error)
{
    int status = json_dump_callback(json, add_to_text, out,
                                    JSON_INDENT(2) | (size_t)JSON_REAL_PRECISION(digits));
    pt_text_add_char(out, '\n');
    return (status == 0 && !out->failed) || pt_fail_memory(error);
}
