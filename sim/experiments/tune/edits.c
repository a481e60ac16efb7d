#include "sim/experiments/tune/edits.h"

#include "analysis/json_build.h"
#include "engine/path.h"
#include "sim/experiments/vary_values.h"

static const char *title_of(const pt_rules *rules, const char *id, size_t length)
{
    for (int i = 1; i < rules->name_count; i++) {
        const pt_name *name = &rules->names[i];
        if (strlen(name->id) == length && strncmp(name->id, id, length) == 0)
            return name->title;
    }
    return NULL;
}

/* "Wizard's strength" if the path leads into an entry that has a name, and otherwise the path. */
static void add_place(pt_text *out, const pt_rules *rules, const char *path)
{
    const char *entry = strchr(path, '.');
    const char *rest = entry ? strchr(entry + 1, '.') : NULL;
    const char *title = rest ? title_of(rules, entry + 1, (size_t)(rest - entry - 1)) : NULL;
    if (title)
        pt_text_printf(out, "%s's %s", title, rest + 1);
    else
        pt_text_add(out, path);
}

static void add_value(pt_text *out, const json_t *value)
{
    if (json_is_number(value)) {
        pt_text_printf(out, PT_VARY_NUMBER_FORMAT, json_number_value(value));
        return;
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    pt_text_add(out, text ? text : "");
    out->failed |= !text;
    free(text);
}

static const char *verb_for(const json_t *from, const json_t *to)
{
    if (!from || !to)
        return to ? "Set" : "Remove";
    if (!json_is_number(from) || !json_is_number(to))
        return "Change";
    return json_number_value(to) > json_number_value(from) ? "Raise" : "Lower";
}

static json_t *edit_json(const char *path, const pt_match *base, const pt_match *tuned)
{
    json_t *from = pt_path_get(base->pack.json, path, &(pt_error){0});
    json_t *to = pt_path_get(tuned->pack.json, path, &(pt_error){0});
    pt_text text = {0};
    pt_text_printf(&text, "%s ", verb_for(from, to));
    add_place(&text, base->rules, path);
    if (from && to) {
        pt_text_add(&text, " from ");
        add_value(&text, from);
    }
    if (to) {
        pt_text_add(&text, " to ");
        add_value(&text, to);
    }
    pt_text_add_char(&text, '.');
    const char *words = pt_text_string(&text);
    json_t *edit = text.failed ? NULL
                               : json_pack("{ss sO? sO? ss}", "path", path, "from", from, "to", to,
                                           "text", words);
    pt_text_free(&text);
    return edit;
}

/* The edits of one entry belong together, whichever flags named them. */
static int compare_paths(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

json_t *pt_edits_json(const pt_dials *dials, const pt_knob_levels *setting, const pt_match *tuned)
{
    const char *paths[PT_MAX_KNOBS];
    size_t count = 0;
    for (int i = 0; i < dials->count; i++) {
        if (setting->levels[i] != dials->knobs[i].present)
            paths[count++] = dials->dials[i].path;
    }
    qsort((void *)paths, count, sizeof *paths, compare_paths);
    json_t *edits = json_array();
    for (size_t i = 0; i < count; i++)
        pt_json_append(&edits, edit_json(paths[i], dials->base->match, tuned));
    return edits;
}

json_t *pt_edits_patch(json_t *original, json_t *base, json_t *tuned)
{
    json_t *patch = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (tuned, key, value) {
        json_t *first = json_object_get(original, key);
        json_t *second = json_object_get(base, key);
        if (json_equal(value, first) && json_equal(value, second))
            continue;
        bool merges = json_is_object(value) && json_is_object(first);
        pt_json_put(&patch, key,
                    merges ? pt_edits_patch(first, second, value) : json_incref(value));
    }
    json_object_foreach (original, key, value) {
        if (!json_object_get(tuned, key))
            pt_json_put(&patch, key, json_null());
    }
    return patch;
}
