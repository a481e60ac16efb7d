#include "sim/log/plan.h"

#include "analysis/compare/standings.h"
#include "analysis/json_build.h"
#include "sim/load/json.h"

#include <stdlib.h>

const char *const pt_run_plan_keys[] = {"format",    "program_version", "command", "games",
                                        "log",       "settings",        "metrics", "min_effect",
                                        "precision", "cross_check",     "ladder",  "require",
                                        "deal",      "shard",           NULL};

static json_t *options_json(const pt_run_plan *plan, const pt_match *match)
{
    json_t *object = json_object();
    if (plan->deal > 0)
        pt_json_put(&object, "deal", pt_json_whole(plan->deal));
    if (plan->shard.count > 0)
        pt_json_put(&object, "shard", pt_shard_json(plan->shard));
    if (match->metrics)
        pt_json_put(&object, "metrics", json_true());
    if (plan->min_effect > 0)
        pt_json_put(&object, "min_effect", json_real(plan->min_effect));
    if (plan->precision > 0)
        pt_json_put(&object, "precision", json_real(plan->precision));
    if (plan->cross_check)
        pt_json_put(&object, "cross_check", json_string(plan->cross_check));
    if (plan->require)
        pt_json_put(&object, "require", json_incref(plan->require));
    if (plan->ladder.agent)
        pt_json_put(&object, "ladder",
                    json_pack("{ss ss sI}", "agent", plan->ladder.agent, "option",
                              plan->ladder.option, "lowest", (json_int_t)plan->ladder.lowest));
    return object;
}

bool pt_run_plan_save(const pt_run_plan *plan, const pt_match *match, json_t *object,
                      pt_error *error)
{
    json_t *comparison = json_object_get(object, "compare");
    bool saved = json_object_update_new(object, options_json(plan, match)) == 0 &&
                 (!plan->comparison || json_object_update(comparison, plan->comparison) == 0);
    if (saved && plan->has_test)
        saved = json_object_set_new(comparison, "sprt", pt_sprt_plan_json(&plan->test)) == 0;
    return saved || pt_fail_memory(error);
}

static double read_number(const pt_node *object, const char *key, double low, double high)
{
    pt_node node = pt_child(object, key);
    double value = json_number_value(node.json);
    if (json_is_number(node.json) && value >= low && value <= high)
        return value;
    char what[80];
    snprintf(what, sizeof what, "a number from %g to %g", low, high);
    pt_node_fail_type(&node, what);
    return low;
}

static double read_gap(const pt_node *object, const char *key)
{
    return pt_child(object, key).json ? read_number(object, key, PT_LEAST_GAP, PT_LARGEST_GAP) : 0;
}

static char *read_copy(const pt_node *object, const char *key)
{
    char *copy = strdup(pt_read_string(object, key, NULL));
    if (!copy)
        pt_fail_memory(object->error);
    return copy;
}

/* NULL if there is none. The caller owns the result. */
static json_t *read_words(const pt_node *object, const char *key)
{
    pt_node list = pt_child(object, key);
    if (!list.json)
        return NULL;
    if (!json_is_array(list.json)) {
        pt_node_fail_type(&list, "a list of words");
        return NULL;
    }
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node word = pt_item(&list, i);
        pt_as_string(&word, NULL);
    }
    return json_incref(list.json);
}

static void load_test(pt_run_plan *plan, const pt_node *object)
{
    pt_expect_keys(object, PT_WORDS("elo0", "elo1", "alpha", "beta"), NULL);
    pt_sprt_plan *test = &plan->test;
    plan->has_test = true;
    test->elo0 = read_number(object, "elo0", -PT_LARGEST_LEAD, PT_LARGEST_LEAD);
    test->elo1 = read_number(object, "elo1", test->elo0, PT_LARGEST_LEAD);
    test->alpha = read_number(object, "alpha", PT_LEAST_ERROR_RATE, 0.5);
    test->beta = read_number(object, "beta", PT_LEAST_ERROR_RATE, 0.5);
}

static void load_ladder(pt_ladder *ladder, pt_schedule *schedule, const pt_node *object)
{
    pt_expect_keys(object, PT_WORDS("agent", "option", "lowest"), NULL);
    if (schedule->agents <= PT_LEAST_RUNGS)
        pt_node_fail(object, "a ladder needs \"compare\" with more than %d agents", PT_LEAST_RUNGS);
    ladder->agent = read_copy(object, "agent");
    ladder->option = read_copy(object, "option");
    ladder->lowest = (uint64_t)pt_read_count(object, "lowest", 1, PT_MAX_GAMES);
    schedule->gauntlet = PT_GAUNTLET_LADDER;
}

static void load_shard(pt_run_plan *plan, const pt_match *match, const pt_node *object)
{
    plan->shard = pt_shard_load(object, plan->games);
    if (pt_lineup_compares(&match->lineup) || plan->precision > 0 || plan->cross_check)
        pt_node_fail(object, "a comparison, a precision or a cross-check cannot be sharded");
}

bool pt_run_plan_load(pt_run_plan *plan, pt_match *match, const pt_node *object)
{
    pt_node comparison = pt_child(object, "compare");
    pt_node test = pt_child(&comparison, "sprt");
    pt_node ladder = pt_child(object, "ladder");
    pt_node shard = pt_child(object, "shard");
    plan->games = (uint64_t)pt_read_count(object, "games", 1, PT_MAX_GAMES);
    plan->log = (pt_log_level)pt_read_word(object, "log", pt_log_level_names, PT_REQUIRED);
    match->metrics = pt_read_bool(object, "metrics", false);
    plan->min_effect = read_gap(object, "min_effect");
    plan->precision = read_gap(object, "precision");
    plan->command = read_words(object, "command");
    plan->require = read_words(object, "require");
    if (pt_child(object, "deal").json)
        plan->deal = (uint64_t)pt_read_count(object, "deal", 1, PT_MAX_GAMES);
    if (pt_child(object, "cross_check").json)
        plan->cross_check = read_copy(object, "cross_check");
    if (shard.json)
        load_shard(plan, match, &shard);
    if (test.json)
        load_test(plan, &test);
    if (ladder.json)
        load_ladder(&plan->ladder, &match->lineup.schedule, &ladder);
    return !pt_failed(object->error);
}

void pt_run_plan_free(pt_run_plan *plan)
{
    json_decref(plan->command);
    json_decref(plan->require);
    json_decref(plan->comparison);
    free(plan->cross_check);
    free(plan->ladder.agent);
    free(plan->ladder.option);
    *plan = (pt_run_plan){0};
}
