#include "sim/load/edit.h"

#include "engine/path.h"
#include "sim/load/count.h"
#include "sim/load/json.h"

static void add_trimmed(pt_text *out, const char *text, size_t length)
{
    for (; length > 0 && *text == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    pt_text_add_bytes(out, text, length);
}

/* The value that a path leads to now, or the first of them if it holds `*`. */
static json_t *old_value(json_t *json, const char *path)
{
    size_t length = strcspn(path, ".");
    const char *rest = path[length] ? path + length + 1 : NULL;
    json_t *found = NULL;
    if (length == 1 && *path == '*') {
        const char *key;
        size_t index;
        json_t *entry;
        json_object_foreach (json, key, entry)
            found = found ? found : (rest ? old_value(entry, rest) : entry);
        json_array_foreach (json, index, entry)
            found = found ? found : (rest ? old_value(entry, rest) : entry);
        return found;
    }
    pt_text step = {0};
    pt_error missing = {0};
    pt_text_add_bytes(&step, path, length);
    found = pt_path_get(json, pt_text_string(&step), &missing);
    pt_text_free(&step);
    return found && rest ? old_value(found, rest) : found;
}

static json_t *try_json(const char *text)
{
    pt_error ignored = {0};
    return pt_json_parse(text, strlen(text), "", &ignored);
}

static json_t *plain_text(const char *text, pt_error *error)
{
    json_t *string = json_string(text);
    if (!string)
        pt_fail(error, "the value is not UTF-8 text");
    return string;
}

/* Text that only looks like a number, or like true, stays text. A JSON string loses its quotes. */
static json_t *as_text(const char *text, pt_error *error)
{
    json_t *json = *text == '"' ? try_json(text) : NULL;
    return json ? json : plain_text(text, error);
}

static json_t *comma_list(const char *text, bool of_texts, pt_error *error)
{
    json_t *list = json_array();
    pt_text item = {0};
    while (*text && !pt_failed(error)) {
        size_t length = strcspn(text, ",");
        pt_text_clear(&item);
        add_trimmed(&item, text, length);
        json_t *json = of_texts ? NULL : try_json(pt_text_string(&item));
        if (json_array_append_new(list, json ? json : as_text(pt_text_string(&item), error)))
            pt_fail_memory(error);
        text += length + (text[length] == ',');
    }
    pt_text_free(&item);
    return list;
}

/* Where values `keep_types`, as a script's settings do, the old value says what is meant. */
static json_t *read_value(const char *text, const json_t *old, bool keep_types, pt_error *error)
{
    if (keep_types && json_is_string(old))
        return as_text(text, error);
    /* What opens like a list or an object was meant as JSON, so its faults are reported. */
    if ((*text == '[' || *text == '{') && !json_is_string(old))
        return pt_json_parse(text, strlen(text), "value", error);
    json_t *json = try_json(text);
    if (json_is_array(old) && !json_is_null(json) && !json_is_string(json)) {
        json_decref(json);
        return comma_list(text, keep_types && json_is_string(json_array_get(old, 0)), error);
    }
    if (json)
        return json;
    uint64_t count;
    if (json_is_number(old) && pt_parse_count(text, &count) && count <= INT64_MAX)
        return json_integer((json_int_t)count);
    return plain_text(text, error);
}

void pt_suggest_section(json_t *json, const char *path, pt_error *error)
{
    pt_text key = {0};
    const char *rest = path + strcspn(path, ".");
    pt_text_add_bytes(&key, path, (size_t)(rest - path));
    json_t *named = json_object_get(json, pt_text_string(&key));
    const char *id = named && *rest ? rest + 1 : path;
    pt_text_clear(&key);
    pt_text_add_bytes(&key, id, strcspn(id, "."));

    const char *name;
    json_t *section;
    json_object_foreach (json, name, section) {
        if (!json_object_get(section, pt_text_string(&key)) ||
            json_object_get(named, pt_text_string(&key)))
            continue;
        *error = (pt_error){0};
        pt_fail(error, "\"%s\" is under \"%s\"; write %s.%s", pt_text_string(&key), name, name, id);
        break;
    }
    pt_text_free(&key);
}

static bool set_value(pt_pack *pack, const char *path, const char *text, pt_error *error)
{
    json_t *value = read_value(text, old_value(pack->json, path), pack->own != NULL, error);
    if (!pt_failed(error) && !pt_path_set(pack->json, path, value, error))
        pt_suggest_section(pack->json, path, error);
    json_decref(value);
    return !pt_failed(error);
}

static int count_steps(const char *path)
{
    int steps = 1;
    for (; *path; path++)
        steps += *path == '.';
    return steps;
}

static bool apply_setting(pt_pack *pack, const char *flag, const char *setting, pt_error *error)
{
    pt_text place = {0};
    pt_text typed = {0};
    pt_text path = {0};
    pt_text value = {0};
    size_t length = strcspn(setting, "=");
    pt_text_printf(&place, "%s%.200s", flag, setting);
    add_trimmed(&typed, setting, length);
    pt_name_add_folded(&path, pt_text_string(&typed));

    if (!setting[length]) {
        pt_fail(error, "expected PATH=VALUE");
    } else if (count_steps(pt_text_string(&path)) > PT_MAX_JSON_DEPTH) {
        pt_fail(error, "the path is deeper than the limit of %d", PT_MAX_JSON_DEPTH);
    } else {
        add_trimmed(&value, setting + length + 1, strlen(setting + length + 1));
        if (set_value(pack, pt_text_string(&path), pt_text_string(&value), error))
            pt_pack_note_origin(pack, pt_text_string(&path), pt_text_string(&place), error);
    }
    if (pt_failed(error))
        pt_error_place(error, "%s", pt_text_string(&place));
    else
        pt_pack_note_edit(pack, "--set", setting, error);
    pt_text_free(&place);
    pt_text_free(&typed);
    pt_text_free(&path);
    pt_text_free(&value);
    return !pt_failed(error);
}

bool pt_pack_set(pt_pack *pack, const char *setting, pt_error *error)
{
    return apply_setting(pack, "--set ", setting, error);
}

bool pt_pack_vary(pt_pack *pack, const char *setting, pt_error *error)
{
    return apply_setting(pack, "", setting, error);
}
