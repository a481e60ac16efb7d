#include "sim/scenario/changes.h"

#include "engine/text.h"

static void compare(json_t *changes, pt_text *path, json_t *before, json_t *after);

static void compare_entry(json_t *changes, pt_text *path, const char *step, json_t *before,
                          json_t *after)
{
    size_t length = path->length;
    pt_text_printf(path, "%s%s", length ? "." : "", step);
    compare(changes, path, before, after);
    path->length = length;
}

static void compare_objects(json_t *changes, pt_text *path, json_t *before, json_t *after)
{
    const char *key;
    json_t *value;
    json_object_foreach (after, key, value)
        compare_entry(changes, path, key, json_object_get(before, key), value);
    json_object_foreach (before, key, value) {
        if (!json_object_get(after, key))
            compare_entry(changes, path, key, value, json_null());
    }
}

static void compare_lists(json_t *changes, pt_text *path, json_t *before, json_t *after)
{
    size_t index;
    json_t *item;
    json_array_foreach (after, index, item) {
        char number[24];
        snprintf(number, sizeof number, "%zu", index + 1);
        compare_entry(changes, path, number, json_array_get(before, index), item);
    }
}

static void compare(json_t *changes, pt_text *path, json_t *before, json_t *after)
{
    if (json_equal(before, after))
        return;
    if (json_is_object(before) && json_is_object(after))
        compare_objects(changes, path, before, after);
    else if (json_is_object(json_array_get(after, 0)) &&
             json_array_size(before) == json_array_size(after))
        compare_lists(changes, path, before, after);
    else
        json_object_set(changes, pt_text_string(path), after);
}

json_t *pt_changes(json_t *before, json_t *after)
{
    json_t *changes = json_object();
    pt_text path = {0};
    compare(changes, &path, before, after);
    pt_text_free(&path);
    return changes;
}
