#include "sim/scenario/scenario.h"

#include "sim/load/json.h"

#include <stdlib.h>

const char *const pt_scenario_keys[] = {
    "$schema",  "format", "name", "text",        "include", "game",      "players",
    "patch",    "set",    "seed", "deal",        "streams", "dice",      "cards",
    "position", "state",  "play", "skip_forced", "expect",  "scenarios", NULL};
const char *const pt_step_keys[] = {"text", "state", "dice", "cards", "play", "expect", NULL};
const char *const pt_expectation_keys[] = {"state",     "seen",    "counts",   "counted",
                                           "to_act",    "legal",   "illegal",  "events",
                                           "no_events", "outcome", "contract", NULL};

bool pt_blame_node(const pt_node *node)
{
    pt_error inner = *node->error;
    *node->error = (pt_error){0};
    pt_node_fail(node, "%s%s%s", inner.path, inner.path[0] ? ": " : "", inner.message);
    node->error->status = inner.status;
    return false;
}

static bool check_header(const pt_node *node)
{
    if (!pt_expect_object(node))
        return false;
    if (pt_child(node, "format").json)
        pt_expect_format(node, "scenario", PT_SCENARIO_FORMAT);
    pt_expect_keys(node, pt_scenario_keys, NULL);
    pt_read_string(node, "name", "");
    pt_read_string(node, "text", "");
    return !pt_failed(node->error);
}

/* The file's layer is made before those that it includes in turn, so that it is owned all along. */
static bool include(pt_scenario *scenario, pt_document *from, const pt_node *item);

static bool include_all(pt_scenario *scenario, pt_document *from, const pt_node *node)
{
    pt_node files = pt_child(node, "include");
    for (int i = 0; i < pt_list_size(&files); i++) {
        pt_node item = pt_item(&files, i);
        if (!include(scenario, from, &item))
            return false;
    }
    return true;
}

static bool check_room(const pt_scenario *scenario, const pt_node *node)
{
    return scenario->layer_count < PT_MAX_LAYERS ||
           pt_node_fail(node,
                        "more than %d groups and included files lie over this; does a file "
                        "include itself?",
                        PT_MAX_LAYERS);
}

static void move_to_top(pt_scenario *scenario, int index)
{
    pt_layer layer = scenario->layers[index];
    for (int i = index + 1; i < scenario->layer_count; i++)
        scenario->layers[i - 1] = scenario->layers[i];
    scenario->layers[scenario->layer_count - 1] = layer;
}

static bool include(pt_scenario *scenario, pt_document *from, const pt_node *item)
{
    scenario->in_use = from;
    const char *file = pt_as_string(item, NULL);
    if (pt_failed(item->error) || !check_room(scenario, item))
        return false;
    pt_document *document = calloc(1, sizeof *document);
    if (!document)
        return pt_fail_memory(item->error);
    pt_document_name_beside(document, from, file);
    bool read = pt_document_read(document, item->error);
    pt_node root = {.json = document->json, .error = item->error};
    int index = scenario->layer_count++;
    scenario->layers[index] = (pt_layer){root, document, .included = true};
    if (!read)
        return pt_blame_node(item);

    scenario->in_use = document;
    pt_node list = pt_child(&root, "scenarios");
    if (list.json)
        return pt_node_fail(&list, "an included file holds defaults, and no scenarios");
    if (!check_header(&root) || !include_all(scenario, document, &root))
        return false;
    move_to_top(scenario, index);
    return true;
}

bool pt_scenario_push(pt_scenario *scenario, pt_document *document, const pt_node *node)
{
    scenario->in_use = document;
    if (!check_header(node) || !include_all(scenario, document, node))
        return false;
    scenario->in_use = document;
    if (!check_room(scenario, node))
        return false;
    scenario->layers[scenario->layer_count++] = (pt_layer){*node, document, .included = false};
    return true;
}

void pt_scenario_pop_to(pt_scenario *scenario, int layer_count)
{
    while (scenario->layer_count > layer_count) {
        pt_layer *layer = &scenario->layers[--scenario->layer_count];
        if (layer->included) {
            pt_document_free(layer->document);
            free(layer->document);
        }
    }
}

pt_node pt_scenario_part(pt_scenario *scenario, int layer, const char *key)
{
    if (!pt_failed(&scenario->error))
        scenario->in_use = scenario->layers[layer].document;
    return pt_child(&scenario->layers[layer].node, key);
}

pt_node pt_scenario_value(pt_scenario *scenario, const char *key)
{
    for (int layer = scenario->layer_count - 1; layer >= 0; layer--) {
        if (pt_child(&scenario->layers[layer].node, key).json)
            return pt_scenario_part(scenario, layer, key);
    }
    return pt_scenario_part(scenario, scenario->layer_count - 1, key);
}

void pt_scenario_add_name(const pt_scenario *scenario, pt_text *out)
{
    for (int i = 0; i < scenario->layer_count; i++) {
        const pt_layer *layer = &scenario->layers[i];
        const char *name = json_string_value(json_object_get(layer->node.json, "name"));
        if (name && name[0] && !layer->included)
            pt_text_printf(out, "%s%s", out->length ? ": " : "", name);
    }
}

typedef struct {
    int expectations;
    bool wants_contract;
} tally;

static void check_expectation(const pt_node *expect, tally *found)
{
    if (!expect->json || !pt_expect_keys(expect, pt_expectation_keys, NULL))
        return;
    bool contract = pt_read_bool(expect, "contract", false);
    bool has_idle_key = !contract && json_object_get(expect->json, "contract");
    if (json_object_size(expect->json) == (size_t)has_idle_key)
        pt_node_fail(expect, "this expects nothing, so it can never fail");
    found->expectations++;
    found->wants_contract |= contract;
}

static void check_steps(const pt_node *owner, tally *found)
{
    pt_node steps = pt_child(owner, "play");
    for (int i = 0; i < pt_list_size(&steps); i++) {
        pt_node step = pt_item(&steps, i);
        if (json_is_string(step.json) || json_is_integer(step.json))
            continue;
        if (!json_is_object(step.json))
            pt_node_fail_type(&step, "an action's text, or a step in { }");
        else if (pt_expect_keys(&step, pt_step_keys, NULL))
            check_steps(&step, found);
    }
    pt_node expect = pt_child(owner, "expect");
    pt_read_string(owner, "text", "");
    check_expectation(&expect, found);
}

bool pt_scenario_check(pt_scenario *scenario, bool *wants_contract)
{
    tally found = {0};
    for (int i = 0; i < scenario->layer_count; i++) {
        scenario->in_use = scenario->layers[i].document;
        check_steps(&scenario->layers[i].node, &found);
        if (pt_failed(&scenario->error))
            return false;
    }
    *wants_contract = found.wants_contract;
    return found.expectations > 0 ||
           pt_node_fail(&scenario->layers[scenario->layer_count - 1].node,
                        "this scenario expects nothing; give it an \"expect\"");
}
