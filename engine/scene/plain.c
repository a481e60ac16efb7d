#include "engine/scene/plain.h"

/* Anything larger is no easier to read as a table. */
enum { MOST_COLUMNS = 24, MOST_ROWS = 100, MOST_TABLES = 32 };

static void add_value(pt_text *out, json_t *value, bool nested);

static void add_members(pt_text *out, json_t *value)
{
    const char *separator = "";
    for (size_t i = 0; i < json_array_size(value); i++, separator = ", ") {
        pt_text_add(out, separator);
        add_value(out, json_array_get(value, i), true);
    }
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        pt_text_printf(out, "%s%s ", separator, key);
        add_value(out, member, true);
        separator = ", ";
    }
}

static void add_value(pt_text *out, json_t *value, bool nested)
{
    if (json_is_string(value)) {
        pt_text_add(out, json_string_value(value));
    } else if (json_is_integer(value)) {
        pt_text_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_real(value)) {
        pt_text_printf(out, "%g", json_real_value(value));
    } else if (json_is_boolean(value)) {
        pt_text_add(out, json_is_true(value) ? "yes" : "no");
    } else if (json_array_size(value) + json_object_size(value) == 0) {
        pt_text_add(out, "-");
    } else {
        pt_text_add(out, nested ? "(" : "");
        add_members(out, value);
        pt_text_add(out, nested ? ")" : "");
    }
}

static const char *text_of(pt_scene *scene, json_t *value)
{
    pt_text text = {0};
    add_value(&text, value, false);
    const char *string = pt_scene_format(scene, "%s", pt_text_string(&text));
    if (text.failed)
        pt_fail_memory(&scene->error);
    pt_text_free(&text);
    return string;
}

/* Whether it is a list of lists, or of objects, that are all of one size. */
static bool is_tabular(json_t *list)
{
    json_t *first = json_array_get(list, 0);
    size_t columns = json_array_size(first) + json_object_size(first);
    if (columns == 0 || columns > MOST_COLUMNS || json_array_size(list) > MOST_ROWS)
        return false;
    for (size_t i = 1; i < json_array_size(list); i++) {
        json_t *row = json_array_get(list, i);
        if (json_array_size(row) != json_array_size(first) ||
            json_object_size(row) != json_object_size(first))
            return false;
        const char *key;
        json_t *member;
        json_object_foreach (row, key, member) {
            if (!json_object_get(first, key))
                return false;
        }
    }
    return true;
}

static void add_cell(pt_scene *scene, int x, int y, const char *label)
{
    pt_scene_add(scene, (pt_scene_item){.x = x, .y = y, .label = label});
}

static void add_row(pt_scene *scene, json_t *list, int y)
{
    json_t *row = json_array_get(list, (size_t)y - 1);
    add_cell(scene, 0, y, pt_scene_format(scene, "%d", y));
    int x = 1;
    for (; x <= (int)json_array_size(row); x++) {
        if (y == 1)
            add_cell(scene, x, 0, pt_scene_format(scene, "%d", x));
        add_cell(scene, x, y, text_of(scene, json_array_get(row, (size_t)x - 1)));
    }
    const char *key;
    json_t *member;
    json_object_foreach (json_array_get(list, 0), key, member) {
        if (y == 1)
            add_cell(scene, x, 0, key);
        add_cell(scene, x++, y, text_of(scene, json_object_get(row, key)));
    }
}

static bool add_table(pt_scene *scene, const char *name, json_t *list)
{
    if (scene->panel_count == MOST_TABLES || !is_tabular(list))
        return false;
    pt_scene_panel(scene, (pt_panel){.layout = PT_TABLE, .title = name});
    for (int y = 1; y <= (int)json_array_size(list); y++)
        add_row(scene, list, y);
    return true;
}

void pt_scene_add_plain(pt_scene *scene, json_t *data)
{
    json_t *rest = json_object();
    bool complete = rest && data;
    const char *key;
    json_t *value;
    json_object_foreach (data, key, value) {
        if (!add_table(scene, key, value))
            complete &= json_object_set(rest, key, value) == 0;
    }
    pt_scene_panel(scene, (pt_panel){.id = "state", .layout = PT_PROSE, .below = true});
    json_object_foreach (rest, key, value) {
        const char *line = pt_scene_format(scene, "%s: %s", key, text_of(scene, value));
        pt_scene_add(scene, (pt_scene_item){.label = line});
    }
    if (!json_is_object(data))
        pt_scene_add(scene, (pt_scene_item){.label = text_of(scene, data)});
    if (!complete)
        pt_fail_memory(&scene->error);
    json_decref(rest);
}
