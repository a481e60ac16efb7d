#include "analysis/export/tables.h"

#include "analysis/export/fields.h"
#include "analysis/json_build.h"

#include <stdlib.h>

/* How a summary holds a table. */
typedef enum {
    LIST,  /* a list of rows */
    LISTS, /* an object of such lists, each a table of its own */
    PARTS, /* an object of objects, each with the "rows" of a table of its own */
    NAMED, /* an object whose keys name its rows */
    ROW,   /* an object that is the only row */
} shape;

typedef struct {
    const char *name;
    shape shape;
    const char *key;
    const char *inner_key; /* within `key`, or NULL */
    const char *detail;    /* LIST: a list in each row, whose items become the rows.
                              NAMED: the column for a plain value. */
} source;

static const source sources[] = {
    {"findings", LIST, "findings", NULL, NULL},
    {"cross-check findings", LIST, "cross_check", "findings", NULL},
    {"requirements", LIST, "requirements", NULL, NULL},
    {"notes", LIST, "notes", NULL, NULL},
    {"seats", LIST, "seats", NULL, NULL},
    {"agents", LIST, "agents", NULL, NULL},
    {"facts", LISTS, "facts", NULL, NULL},
    {"matchups", LISTS, "matchups", NULL, NULL},
    {"breakdown", PARTS, "breakdowns", NULL, NULL},
    {"cards", LIST, "cards", NULL, NULL},
    {"unused", LIST, "unused", NULL, NULL},
    {"ends", NAMED, "ends", NULL, "games"},
    {"rounds", ROW, "rounds", NULL, NULL},
    {"rounds histogram", LIST, "rounds", "histogram", NULL},
    {"counts", NAMED, "counts", NULL, "mean"},
    {"where", LISTS, "where", NULL, NULL},
    {"pace", NAMED, "pace", NULL, "mean"},
    {"standings", LIST, "pace", "standings", NULL},
    {"ratings", LIST, "ratings", NULL, NULL},
    {"pairings", LIST, "pairings", NULL, NULL},
    {"ladder", LIST, "ladder", "rungs", NULL},
    {"changes", LIST, "changes", NULL, NULL},
    {"edits", LIST, "edits", NULL, NULL},
    {"points", LIST, "points", NULL, "measures"},
    {"entries", LIST, "entries", NULL, "changes"},
};

static bool is_table(const json_t *value)
{
    return json_is_array(value) &&
           (json_array_size(value) == 0 || json_is_object(json_array_get(value, 0)));
}

static bool is_interval_key(const char *key)
{
    size_t length = strlen(key);
    return length >= 4 && strcmp(key + length - 4, "ci95") == 0;
}

static void put_flat(json_t **row, pt_text *column, json_t *value);

static void put_part(json_t **row, pt_text *column, const char *part, json_t *value)
{
    size_t length = column->length;
    pt_text_printf(column, "%s%s", length > 0 ? "_" : "", part);
    put_flat(row, column, value);
    column->length = length;
}

/* Gives each plain value within `value` a column, named by the way to it. Tables are left out. */
static void put_flat(json_t **row, pt_text *column, json_t *value)
{
    const char *key = NULL;
    json_t *item = NULL;
    if (json_is_object(value)) {
        json_object_foreach (value, key, item)
            put_part(row, column, key, item);
    } else if (is_interval_key(pt_text_string(column)) && !json_is_string(value)) {
        json_t *low = json_array_get(value, 0);
        json_t *high = json_array_get(value, 1);
        put_part(row, column, "low", low ? low : json_null());
        put_part(row, column, "high", high ? high : json_null());
    } else if (!json_is_array(value)) {
        pt_json_put(row, pt_text_string(column), json_incref(value));
    } else if (!is_table(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            char number[24];
            snprintf(number, sizeof number, "%zu", i + 1);
            put_part(row, column, number, json_array_get(value, i));
        }
    }
}

static void put_columns(json_t **row, const char *name, json_t *value)
{
    pt_text column = {0};
    put_part(row, &column, name, value);
    if (column.failed)
        pt_json_put(row, name, NULL);
    pt_text_free(&column);
}

static json_t *flat_row(json_t *item)
{
    json_t *row = json_object();
    put_columns(&row, json_is_object(item) ? "" : "text", item);
    return row;
}

/* A sweep's point has a column for each axis. A value that is a list or an object stays JSON. */
static void put_settings(json_t **row, const json_t *values, const json_t *axes)
{
    for (size_t i = 0; i < json_array_size(values); i++) {
        json_t *value = json_array_get(values, i);
        const char *path = pt_field_text(json_array_get(axes, i), "path");
        char *text = json_dumps(value, JSON_COMPACT);
        pt_json_put(row, path ? path : "setting", text ? json_string(text) : json_incref(value));
        free(text);
    }
}

/* The columns that an item's rows share. A key that its details have too gets "entry_" in front. */
static json_t *shared_columns(json_t *item, const char *detail, const json_t *axes)
{
    const json_t *first_detail = json_array_get(json_object_get(item, detail), 0);
    json_t *row = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (item, key, value) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", json_object_get(first_detail, key) ? "entry_" : "",
                 key);
        if (strcmp(key, "values") == 0)
            put_settings(&row, value, axes);
        else
            put_columns(&row, name, value);
    }
    return row;
}

static json_t *list_rows(const json_t *list, const char *detail, const json_t *axes)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (!detail) {
            pt_json_append(&rows, flat_row(item));
            continue;
        }
        const json_t *details = json_object_get(item, detail);
        for (size_t j = 0; j == 0 || j < json_array_size(details); j++) {
            json_t *row = shared_columns(item, detail, axes);
            if (j < json_array_size(details))
                put_columns(&row, "", json_array_get(details, j));
            pt_json_append(&rows, row);
        }
    }
    return rows;
}

static json_t *named_rows(json_t *object, const char *plain_column)
{
    json_t *rows = json_array();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object, key, value) {
        if (json_is_array(value) || json_is_null(value))
            continue;
        json_t *row = json_pack("{ss}", "name", key);
        put_columns(&row, json_is_object(value) ? "" : plain_column, value);
        pt_json_append(&rows, row);
    }
    return rows;
}

static void put_table(json_t **tables, const char *name, json_t *rows)
{
    if (rows && json_array_size(rows) == 0)
        json_decref(rows);
    else
        pt_json_put(tables, name, rows);
}

static void put_lists(json_t **tables, const source *from, json_t *lists)
{
    const char *key = NULL;
    json_t *list = NULL;
    json_object_foreach (lists, key, list) {
        json_t *name = json_sprintf("%s %s", from->name, key);
        const json_t *rows = from->shape == PARTS ? json_object_get(list, "rows") : list;
        put_table(tables, json_string_value(name), list_rows(rows, NULL, NULL));
        json_decref(name);
    }
}

static void put_source(json_t **tables, const source *from, const json_t *summary)
{
    json_t *value = json_object_get(summary, from->key);
    if (from->inner_key)
        value = json_object_get(value, from->inner_key);
    const json_t *axes = json_object_get(summary, "axes");
    if (from->shape == LIST)
        put_table(tables, from->name, list_rows(value, from->detail, axes));
    else if (from->shape == LISTS || from->shape == PARTS)
        put_lists(tables, from, value);
    else if (from->shape == NAMED)
        put_table(tables, from->name, named_rows(value, from->detail));
    else if (json_is_object(value))
        put_table(tables, from->name, json_pack("[o]", flat_row(value)));
}

static bool has_own_table(const char *key, const json_t *value)
{
    for (int i = 0; i < PT_COUNT(sources); i++) {
        const source *from = &sources[i];
        if (strcmp(from->key, key) == 0 && !from->inner_key)
            return json_is_array(value) == (from->shape == LIST);
    }
    return false;
}

/* A row for each value that is in no other table. */
static json_t *overview_rows(const json_t *summary)
{
    json_t *values = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)summary, key, value) {
        if (!has_own_table(key, value) && strcmp(key, "patch") != 0)
            put_columns(&values, key, value);
    }
    json_t *rows = values ? named_rows(values, "value") : NULL;
    json_decref(values);
    return rows;
}

json_t *pt_summary_tables(const json_t *summary)
{
    json_t *tables = json_object();
    put_table(&tables, "overview", overview_rows(summary));
    for (int i = 0; i < PT_COUNT(sources); i++)
        put_source(&tables, &sources[i], summary);
    return tables;
}
