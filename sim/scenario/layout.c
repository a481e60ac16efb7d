#include "sim/scenario/layout.h"

enum { WIDTH = 100, INDENT = 2 };

static int add_bytes(const char *bytes, size_t size, void *text)
{
    pt_text_add_bytes(text, bytes, size);
    return 0;
}

void pt_add_json_line(pt_text *out, const json_t *json)
{
    if (json_dump_callback(json ? json : json_null(), add_bytes, out, JSON_ENCODE_ANY) != 0)
        out->failed = true;
}

static size_t column_of(const pt_text *out)
{
    size_t start = out->length;
    while (start > 0 && out->bytes[start - 1] != '\n')
        start--;
    return out->length - start;
}

/* Adds nothing unless the value fits on the present line, with a comma after it. */
static bool add_if_it_fits(pt_text *out, const json_t *json)
{
    size_t before = out->length;
    pt_add_json_line(out, json);
    if (column_of(out) < WIDTH)
        return true;
    out->length = before;
    return false;
}

static void start_line(pt_text *out, int indent)
{
    pt_text_printf(out, "\n%*s", indent, "");
}

static void add_value(pt_text *out, json_t *json, int indent);

static void add_object(pt_text *out, json_t *object, int indent)
{
    const char *separator = "{";
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        pt_text_add(out, separator);
        start_line(out, indent + INDENT);
        json_t *name = json_string(key);
        pt_add_json_line(out, name);
        json_decref(name);
        pt_text_add(out, ": ");
        add_value(out, value, indent + INDENT);
        separator = ",";
    }
    start_line(out, indent);
    pt_text_add_char(out, '}');
}

static void add_list(pt_text *out, json_t *list, int indent)
{
    size_t index;
    json_t *item;
    json_array_foreach (list, index, item) {
        pt_text_add(out, index ? "," : "[");
        start_line(out, indent + INDENT);
        add_value(out, item, indent + INDENT);
    }
    start_line(out, indent);
    pt_text_add_char(out, ']');
}

static void add_value(pt_text *out, json_t *json, int indent)
{
    if (json_object_size(json) == 0 && json_array_size(json) == 0)
        pt_add_json_line(out, json);
    else if (add_if_it_fits(out, json))
        return;
    else if (json_is_object(json))
        add_object(out, json, indent);
    else
        add_list(out, json, indent);
}

void pt_add_json_tidily(pt_text *out, json_t *json)
{
    if (json_object_size(json) > 0)
        add_object(out, json, 0);
    else
        add_value(out, json, 0);
    pt_text_add_char(out, '\n');
}
