#include "sim/scenario/edits.h"

#include "engine/path.h"
#include "sim/scenario/layout.h"

static bool apply(pt_stage *stage, json_t *saved, const pt_node *edits)
{
    if (!pt_expect_object(edits))
        return false;
    pt_text text = {0};
    pt_add_json_line(&text, edits->json);
    pt_stage_tell(stage, "= %s", pt_text_string(&text));
    pt_text_free(&text);
    const char *path;
    json_t *value;
    json_object_foreach (edits->json, path, value) {
        if (!pt_path_set(saved, path, value, edits->error)) {
            pt_node edit = pt_child(edits, path);
            edits->error->path[0] = '\0';
            return pt_blame_node(&edit);
        }
    }
    return true;
}

/* The key of the edit that wrote at or over `path`, or NULL. */
static const char *edit_over(json_t *edits, const char *path)
{
    const char *found = NULL;
    const char *key;
    json_t *value;
    json_object_foreach (edits, key, value) {
        size_t length = strlen(key);
        if (strncmp(path, key, length) == 0 && (path[length] == '.' || path[length] == '\0'))
            found = key;
    }
    return found;
}

static bool blame_edit(const pt_node *edits)
{
    char *path = edits->error->path;
    const char *key = edit_over(edits->json, path);
    if (!key)
        return pt_blame_node(edits);
    pt_node edit = pt_child(edits, key);
    if (strcmp(key, path) == 0)
        path[0] = '\0';
    return pt_blame_node(&edit);
}

bool pt_edit_position(pt_stage *stage, const pt_node *edits)
{
    json_t *saved = pt_save(stage->context, stage->state);
    bool done = (saved || pt_fail_memory(edits->error)) && apply(stage, saved, edits) &&
                (pt_load(stage->context, saved, stage->state, edits->error) || blame_edit(edits));
    json_decref(saved);
    return done && pt_stage_arrive(stage, edits);
}

/* Blames the last layer that wrote at the path at fault, or else the last that has edits. */
static bool blame_layer(pt_scenario *scenario, int last)
{
    int guilty = last;
    for (int layer = 0; layer <= last; layer++) {
        if (edit_over(pt_scenario_part(scenario, layer, "state").json, scenario->error.path))
            guilty = layer;
    }
    scenario->in_use = scenario->layers[guilty].document;
    pt_node edits = pt_scenario_part(scenario, guilty, "state");
    return blame_edit(&edits);
}

bool pt_edit_first_position(pt_stage *stage)
{
    pt_scenario *scenario = stage->scenario;
    if (!pt_scenario_value(scenario, "state").json)
        return true;
    json_t *saved = pt_save(stage->context, stage->state);
    bool done = saved || pt_fail_memory(&scenario->error);
    int last = 0;
    for (int layer = 0; done && layer < scenario->layer_count; layer++) {
        pt_node edits = pt_scenario_part(scenario, layer, "state");
        done = !edits.json || apply(stage, saved, &edits);
        last = edits.json ? layer : last;
    }
    done = done && (pt_load(stage->context, saved, stage->state, &scenario->error) ||
                    blame_layer(scenario, last));
    json_decref(saved);
    return done;
}
