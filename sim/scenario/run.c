#include "sim/scenario/run.h"

#include "sim/scenario/edits.h"
#include "sim/scenario/steps.h"

static uint64_t read_number(pt_scenario *scenario, const char *key, uint64_t fallback)
{
    pt_node node = pt_scenario_value(scenario, key);
    if (!node.json)
        return fallback;
    if (json_is_string(node.json))
        return pt_as_u64(&node);
    if (!json_is_integer(node.json) || json_integer_value(node.json) < 0)
        pt_node_fail_type(&node, "a whole number from 0");
    return (uint64_t)json_integer_value(node.json);
}

static bool prepare_streams(pt_stage *stage)
{
    pt_scenario *scenario = stage->scenario;
    bool has_seed = pt_scenario_value(scenario, "seed").json != NULL;
    uint64_t seed = read_number(scenario, "seed", 0);
    pt_chance_seed(stage->chance, seed, read_number(scenario, "deal", 1));

    pt_node deal = pt_scenario_value(scenario, "deal");
    if (deal.json && !has_seed)
        return pt_node_fail(&deal, "a deal needs a \"seed\"");
    pt_node streams = pt_scenario_value(scenario, "streams");
    if (streams.json && has_seed)
        return pt_node_fail(&streams, "give \"streams\" or a \"seed\", not both");
    if (pt_failed(streams.error))
        return false;
    return !streams.json || pt_chance_load(stage->chance, streams.json, streams.error) ||
           pt_blame_node(&streams);
}

static bool read_skip_forced(pt_stage *stage)
{
    pt_node skips = pt_scenario_value(stage->scenario, "skip_forced");
    stage->skips_forced = pt_read_bool(skips.parent, "skip_forced", true);
    return !pt_failed(skips.error);
}

static bool set_up(pt_stage *stage)
{
    pt_scenario *scenario = stage->scenario;
    if (!prepare_streams(stage) || !read_skip_forced(stage))
        return false;
    for (int layer = 0; layer < scenario->layer_count; layer++) {
        scenario->in_use = scenario->layers[layer].document;
        if (!pt_forced_add(&stage->forced, &scenario->layers[layer].node, layer))
            return false;
    }
    const pt_layer *own = &scenario->layers[scenario->layer_count - 1];
    pt_node position = pt_scenario_value(scenario, "position");
    if (!position.json && !pt_stage_start(stage, &own->node))
        return false;
    if (position.json && !pt_load(stage->context, position.json, stage->state, position.error))
        return pt_blame_node(&position);
    if (!pt_edit_first_position(stage))
        return false;
    bool is_checked = !position.json && !pt_scenario_value(scenario, "state").json;
    scenario->in_use = own->document;
    return is_checked || pt_stage_arrive(stage, &own->node);
}

static bool bind_contract(pt_stage *stage, const pt_catalogue_entry *entry)
{
    pt_error *error = &stage->scenario->error;
    stage->contract = pt_contract_create(stage->context, entry, error);
    return stage->contract != NULL;
}

void pt_scenario_run(pt_scenario *scenario, pt_shelf *shelf, json_t *problems, json_t *story)
{
    bool wants_contract;
    if (!pt_scenario_check(scenario, &wants_contract))
        return;
    const pt_rules *rules = pt_shelf_rules(shelf, scenario);
    if (!rules)
        return;
    bool seeded =
        pt_scenario_value(scenario, "seed").json || pt_scenario_value(scenario, "streams").json;
    pt_stage stage;
    if (pt_stage_open(&stage, scenario, rules, seeded)) {
        if ((!wants_contract || bind_contract(&stage, shelf->entry)) && set_up(&stage) &&
            pt_play_steps(&stage))
            pt_forced_check_used(&stage.forced, scenario);
        if (json_array_extend(problems, stage.problems) || json_array_extend(story, stage.story))
            pt_fail_memory(&scenario->error);
    }
    pt_stage_close(&stage);
}
