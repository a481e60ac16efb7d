#include "analysis/export/csv.h"

#include "analysis/json_build.h"
#include "engine/names.h"

/* Some spreadsheets trim spaces first, and some take the full-width signs as well. */
static bool starts_formula(const char *text)
{
    static const uint32_t signs[] = {'=',  '+',    '-',    '@',    '\t',  '\r',
                                     '\n', 0xff1d, 0xff0b, 0xff0d, 0xff20};
    text += strspn(text, " ");
    uint32_t first = *text ? pt_utf8_next(&text) : 0;
    for (int i = 0; i < PT_COUNT(signs); i++) {
        if (first == signs[i])
            return true;
    }
    return false;
}

/* A spreadsheet keeps 15 digits of a number, which would turn a long seed into another. */
static bool is_long_number(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 15 && text[digits] == '\0';
}

static void add_text(pt_text *out, const char *text)
{
    const char *quote = strpbrk(text, ",;\"\t\r\n") ? "\"" : "";
    pt_text_add(out, quote);
    if (starts_formula(text) || is_long_number(text))
        pt_text_add_char(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            pt_text_add_char(out, '"');
        pt_text_add_char(out, *text);
    }
    pt_text_add(out, quote);
}

static void add_cell(pt_text *out, const json_t *value)
{
    if (json_is_string(value)) {
        add_text(out, json_string_value(value));
    } else if (json_is_real(value)) {
        pt_text_printf(out, "%.15g", json_real_value(value));
    } else if (json_is_integer(value)) {
        pt_text_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_boolean(value)) {
        pt_text_add(out, json_is_true(value) ? "TRUE" : "FALSE");
    }
}

/* Whether other columns hold the parts of `name`, as "held_games" does for "held". */
static bool has_parts(json_t *columns, const char *name)
{
    size_t length = strlen(name);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (columns, key, value) {
        if (strncmp(key, name, length) == 0 && key[length] == '_')
            return true;
    }
    return false;
}

/* The names of the columns, in the order that they first appear. */
static json_t *columns_of(const json_t *rows)
{
    json_t *filled = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_object_foreach (json_array_get(rows, i), key, value) {
            bool known = json_is_true(json_object_get(filled, key));
            pt_json_put(&filled, key, json_boolean(known || !json_is_null(value)));
        }
    }
    json_t *names = filled ? json_array() : NULL;
    json_object_foreach (filled, key, value) {
        if (json_is_true(value) || !has_parts(filled, key))
            pt_json_append(&names, json_string(key));
    }
    json_decref(filled);
    return names;
}

/* With no `row`, the line is the header. */
static void add_line(pt_text *out, const json_t *columns, const json_t *row)
{
    for (size_t i = 0; i < json_array_size(columns); i++) {
        const json_t *name = json_array_get(columns, i);
        if (i > 0)
            pt_text_add_char(out, ',');
        add_cell(out, row ? json_object_get(row, json_string_value(name)) : name);
    }
    pt_text_add(out, "\r\n");
}

void pt_csv_add(pt_text *out, const json_t *rows)
{
    json_t *columns = columns_of(rows);
    out->failed |= !columns;
    pt_text_add(out, "\xef\xbb\xbf");
    add_line(out, columns, NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        add_line(out, columns, json_array_get(rows, i));
    json_decref(columns);
}
