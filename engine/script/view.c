#include "engine/script/view.h"

#include "engine/json_fields.h"
#include "engine/script/rules.h"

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
        .id = pt_text_field(json, "id"),
        .layout = (pt_panel_layout)pt_int_field(json, "layout"),
        .title = pt_text_field(json, "title"),
        .colour = (pt_colour)pt_int_field(json, "colour"),
        .marked = pt_flag_field(json, "marked"),
        .below = pt_flag_field(json, "below"),
        .width = pt_int_field(json, "width"),
        .columns = pt_int_field(json, "columns"),
        .rows = pt_int_field(json, "rows"),
        .cell_width = pt_int_field(json, "cell_width"),
        .cell_height = pt_int_field(json, "cell_height"),
        .ruled = pt_flag_field(json, "ruled"),
        .column_names = names_at(json, "column_names", column_names),
        .row_names = names_at(json, "row_names", row_names),
    };
    pt_scene_panel(scene, panel);
}

static void add_item(pt_scene *scene, const json_t *json)
{
    pt_scene_item item = {
        .id = pt_text_field(json, "id"),
        .shape = (pt_shape)pt_int_field(json, "shape"),
        .x = pt_int_field(json, "x"),
        .y = pt_int_field(json, "y"),
        .width = pt_int_field(json, "width"),
        .height = pt_int_field(json, "height"),
        .layer = pt_int_field(json, "layer"),
        .colour = (pt_colour)pt_int_field(json, "colour"),
        .label = pt_text_field(json, "label"),
        .note = pt_text_field(json, "note"),
        .glyph = pt_text_field(json, "glyph"),
        .about = pt_text_field(json, "about"),
        .count = pt_int_field(json, "count"),
        .limit = pt_int_field(json, "limit"),
        .marked = pt_flag_field(json, "marked"),
    };
    pt_scene_add(scene, item);
}

void pt_script_view(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    json_t *panels = ask(context, "view", state, seat, json_object(), &out->error);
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
