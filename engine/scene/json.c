/* Scenes and their changes as JSON. What has its default value is left out. */
#include "engine/names.h"
#include "engine/view.h"

#include <stdlib.h>

/* Each of these steals `value`, and after any failure leaves NULL in place of the container. */
static void put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) == 0)
        return;
    json_decref(*object);
    *object = NULL;
}

static void append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) == 0)
        return;
    json_decref(*array);
    *array = NULL;
}

/* A byte that is not UTF-8 becomes U+FFFD. */
static json_t *string_json(const char *string)
{
    json_t *json = json_string(string);
    if (json)
        return json;
    pt_text mended = {0};
    while (*string) {
        uint32_t character = pt_utf8_next(&string);
        pt_utf8_add(&mended, character == PT_BAD_UTF8 ? 0xfffd : character);
    }
    json = mended.failed ? NULL : json_string(pt_text_string(&mended));
    pt_text_free(&mended);
    return json;
}

static void put_string(json_t **object, const char *key, const char *string)
{
    if (*string)
        put(object, key, string_json(string));
}

static void put_number(json_t **object, const char *key, int number, int usual)
{
    if (number != usual)
        put(object, key, json_integer(number));
}

static void put_flag(json_t **object, const char *key, bool flag)
{
    if (flag)
        put(object, key, json_true());
}

static void put_names(json_t **object, const char *key, const char *const *names, int count)
{
    if (!names)
        return;
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        append(&list, string_json(names[i]));
    put(object, key, list);
}

static json_t *item_json(const pt_scene *scene, const pt_scene_item *item)
{
    json_t *json = json_object();
    put_string(&json, "id", item->id);
    put_string(&json, "shape", pt_shape_names[item->shape]);
    pt_panel_layout layout = scene->panels[item->panel].layout;
    if (layout == PT_GRID || layout == PT_TABLE) {
        put(&json, "x", json_integer(item->x));
        put(&json, "y", json_integer(item->y));
    } else {
        put_number(&json, "y", item->y, 0);
    }
    put_number(&json, "width", item->width, item->shape != PT_LINE);
    put_number(&json, "height", item->height, item->shape != PT_LINE);
    put_number(&json, "layer", item->layer, 0);
    put_string(&json, "colour", item->colour ? pt_colour_names[item->colour] : "");
    put_string(&json, "label", item->label);
    put_string(&json, "note", item->note);
    put_string(&json, "glyph", item->glyph);
    put_string(&json, "about", item->about);
    if (item->count || item->shape == PT_BACK || item->shape == PT_BAR)
        put(&json, "count", json_integer(item->count));
    put_number(&json, "limit", item->limit, 0);
    put_flag(&json, "marked", item->marked);
    return json;
}

static json_t *panel_json(const pt_panel *panel)
{
    json_t *json = json_object();
    put_string(&json, "id", panel->id);
    put_string(&json, "layout", pt_layout_names[panel->layout]);
    put_string(&json, "title", panel->title);
    put_string(&json, "colour", panel->colour ? pt_colour_names[panel->colour] : "");
    put_flag(&json, "marked", panel->marked);
    put_flag(&json, "below", panel->below);
    put_number(&json, "width", panel->width, 0);
    put_number(&json, "columns", panel->columns, 0);
    put_number(&json, "rows", panel->rows, 0);
    if (panel->layout == PT_GRID) {
        put(&json, "cell_width", json_integer(panel->cell_width));
        put(&json, "cell_height", json_integer(panel->cell_height));
    }
    put_flag(&json, "ruled", panel->ruled);
    put_names(&json, "column_names", panel->column_names, panel->columns);
    put_names(&json, "row_names", panel->row_names, panel->rows);
    return json;
}

static json_t *topic_json(const pt_topic *topic)
{
    json_t *json = json_object();
    put(&json, "id", string_json(topic->id));
    put(&json, "title", string_json(topic->title));
    put(&json, "text", string_json(topic->text));
    return json;
}

json_t *pt_scene_json(const pt_scene *scene)
{
    json_t *panels = json_array();
    for (int i = 0; i < scene->panel_count; i++) {
        const pt_panel *panel = &scene->panels[i];
        json_t *items = json_array();
        for (int item = 0; item < panel->item_count; item++)
            append(&items, item_json(scene, &scene->items[panel->first_item + item]));
        json_t *json = panel_json(panel);
        put(&json, "items", items);
        append(&panels, json);
    }
    json_t *json = json_object();
    put(&json, "panels", panels);
    if (scene->topic_count > 0) {
        json_t *topics = json_array();
        for (int i = 0; i < scene->topic_count; i++)
            append(&topics, topic_json(&scene->topics[i]));
        put(&json, "topics", topics);
    }
    return json;
}

static bool same_panels(const pt_scene *a, const pt_scene *b)
{
    bool same = a->panel_count == b->panel_count;
    for (int i = 0; same && i < a->panel_count; i++)
        same = pt_panel_equal(&a->panels[i], &b->panels[i]);
    return same;
}

/* Lists the items that are new, changed, or out of their old order. */
static json_t *puts_json(const pt_scene *before, const pt_scene *after)
{
    json_t *list = json_array();
    const pt_scene_item *last_kept = NULL;
    for (int i = 0; i < after->item_count; i++) {
        const pt_scene_item *item = &after->items[i];
        const pt_panel *panel = &after->panels[item->panel];
        const pt_scene_item *old = pt_scene_find_item(before, item->id);
        if (i == panel->first_item)
            last_kept = NULL;
        if (old && pt_item_equal(old, item) && (!last_kept || old > last_kept) &&
            strcmp(before->panels[old->panel].id, panel->id) == 0) {
            last_kept = old;
            continue;
        }
        json_t *json = item_json(after, item);
        put_string(&json, "panel", panel->id);
        put(&json, "index", json_integer(i - panel->first_item));
        append(&list, json);
    }
    return list;
}

json_t *pt_scene_change_json(const pt_scene *before, const pt_scene *after)
{
    json_t *removed = json_array();
    for (int i = 0; i < before->item_count; i++) {
        if (!pt_scene_find_item(after, before->items[i].id))
            append(&removed, string_json(before->items[i].id));
    }
    json_t *json = json_object();
    put(&json, "remove", removed);
    put(&json, "put", puts_json(before, after));
    if (!same_panels(before, after)) {
        json_t *panels = json_array();
        for (int i = 0; i < after->panel_count; i++)
            append(&panels, panel_json(&after->panels[i]));
        put(&json, "panels", panels);
    }
    return json;
}

static json_t *picks_json(pt_context *context, const pt_state *state, const pt_scene *scene,
                          pt_action action)
{
    pt_picks picks;
    pt_picks_of(context, state, scene, action, &picks);
    json_t *list = json_array();
    for (int i = 0; i < picks.count; i++)
        append(&list, string_json(picks.ids[i]));
    return list;
}

json_t *pt_view_action_json(pt_context *context, const pt_state *state, const pt_scene *scene,
                            pt_action action, pt_error *error)
{
    pt_scene after = {0};
    pt_text text = {0};
    bool certain = false;
    json_t *json = NULL;
    if (pt_preview(context, state, scene, action, &after, &certain, error)) {
        pt_action_text(context, state, action, &text);
        json = json_object();
        put(&json, "id", json_integer(action));
        put(&json, "text", text.failed ? NULL : string_json(pt_text_string(&text)));
        put(&json, "picks", picks_json(context, state, scene, action));
        put(&json, "certain", json_boolean(certain));
        put(&json, "change", pt_scene_change_json(scene, &after));
    }
    if (!json)
        pt_fail_memory(error);
    pt_text_free(&text);
    pt_scene_free(&after);
    return json;
}

json_t *pt_view_actions_json(pt_context *context, const pt_state *state, const pt_scene *scene,
                             pt_error *error)
{
    pt_action *actions = calloc((size_t)context->rules->max_actions + 1, sizeof *actions);
    json_t *list = actions ? json_array() : NULL;
    int count = actions ? pt_actions(context, state, actions) : 0;
    for (int i = 0; list && i < count; i++)
        append(&list, pt_view_action_json(context, state, scene, actions[i], error));
    free(actions);
    if (!list)
        pt_fail_memory(error);
    return list;
}
