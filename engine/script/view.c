#include "engine/script/view.h"

#include "engine/script/rules.h"

static json_t *words_json(const char *const *words)
{
    json_t *list = json_array();
    for (; *words; words++)
        json_array_append_new(list, json_string(*words));
    return list;
}

/* Steals `request`. NULL if the script fails, or failed in play. */
static json_t *ask(pt_context *context, const char *question, const pt_state *header, int seat,
                   json_t *request, pt_error *error)
{
    const pt_script_state *state = (const pt_script_state *)header;
    json_t *answer = NULL;
    pt_error failure = {0};
    if (!request ||
        (seat != PT_ALL_SHOWN && json_object_set_new(request, "seat", json_integer(seat + 1)) != 0))
        pt_fail_memory(error);
    else if (!state->fault)
        answer = pt_vm_ask(context->kept, question, state->slot, request, &failure);
    if (pt_failed(&failure))
        pt_fail_as(error, PT_CHECK_FAILED, "%s", failure.message);
    json_decref(request);
    return answer;
}

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

/* Fills `names`, which has room for PT_MAX_GRID. */
static const char *const *names_at(const json_t *object, const char *key, const char **names)
{
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; list && i < PT_MAX_GRID; i++)
        names[i] = json_string_value(json_array_get(list, i));
    return list ? names : NULL;
}

static void add_panel(pt_scene *scene, const json_t *json)
{
    const char *column_names[PT_MAX_GRID];
    const char *row_names[PT_MAX_GRID];
    pt_panel panel = {
        .id = text_at(json, "id"),
        .layout = (pt_panel_layout)number_at(json, "layout"),
        .title = text_at(json, "title"),
        .colour = (pt_colour)number_at(json, "colour"),
        .marked = flag_at(json, "marked"),
        .below = flag_at(json, "below"),
        .width = number_at(json, "width"),
        .columns = number_at(json, "columns"),
        .rows = number_at(json, "rows"),
        .cell_width = number_at(json, "cell_width"),
        .cell_height = number_at(json, "cell_height"),
        .ruled = flag_at(json, "ruled"),
        .column_names = names_at(json, "column_names", column_names),
        .row_names = names_at(json, "row_names", row_names),
    };
    pt_scene_panel(scene, panel);
}

static void add_item(pt_scene *scene, const json_t *json)
{
    pt_scene_item item = {
        .id = text_at(json, "id"),
        .shape = (pt_shape)number_at(json, "shape"),
        .x = number_at(json, "x"),
        .y = number_at(json, "y"),
        .width = number_at(json, "width"),
        .height = number_at(json, "height"),
        .layer = number_at(json, "layer"),
        .colour = (pt_colour)number_at(json, "colour"),
        .label = text_at(json, "label"),
        .note = text_at(json, "note"),
        .glyph = text_at(json, "glyph"),
        .about = text_at(json, "about"),
        .count = number_at(json, "count"),
        .limit = number_at(json, "limit"),
        .marked = flag_at(json, "marked"),
    };
    pt_scene_add(scene, item);
}

void pt_script_view(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    json_t *request = json_pack("{sososo}", "colours", words_json(pt_colour_names), "layouts",
                                words_json(pt_layout_names), "shapes", words_json(pt_shape_names));
    json_t *panels = ask(context, "view", state, seat, request, &out->error);
    for (size_t i = 0; i < json_array_size(panels); i++) {
        const json_t *panel = json_array_get(panels, i);
        const json_t *items = json_object_get(panel, "items");
        add_panel(out, panel);
        for (size_t item = 0; item < json_array_size(items); item++)
            add_item(out, json_array_get(items, item));
    }
    json_decref(panels);
}

void pt_script_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    json_t *topics = ask(context, "info", state, seat, json_object(), &out->error);
    for (size_t i = 0; i < json_array_size(topics); i++) {
        const json_t *topic = json_array_get(topics, i);
        pt_scene_topic(out, json_string_value(json_array_get(topic, 0)),
                       json_string_value(json_array_get(topic, 1)),
                       json_string_value(json_array_get(topic, 2)));
    }
    json_decref(topics);
}

void pt_script_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out)
{
    pt_error error = {0};
    json_t *request = json_pack("{si}", "action", (int32_t)action);
    json_t *ids = ask(context, "picks", state, pt_who(state), request, &error);
    for (size_t i = 0; i < json_array_size(ids); i++)
        pt_pick(out, "%s", json_string_value(json_array_get(ids, i)));
    if (pt_failed(&error))
        pt_script_keep_error(context, &error);
    json_decref(ids);
}
