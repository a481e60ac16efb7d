#include "sim/scenario/stage.h"

#include "engine/script/script.h"
#include "sim/cli/match_flags.h"
#include "sim/scenario/events.h"

static void keep(pt_stage *stage, json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) != 0)
        pt_fail_memory(&stage->scenario->error);
}

void pt_stage_tell(pt_stage *stage, const char *format, ...)
{
    pt_text line = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&line, format, arguments);
    va_end(arguments);
    keep(stage, stage->story, pt_argument_json(pt_text_string(&line)));
    pt_text_free(&line);
}

static void hear_event(void *user, const pt_event *event)
{
    pt_stage *stage = user;
    json_t *json = pt_event_json(stage->rules, event);
    pt_text line = {0};
    pt_event_text(stage->rules, event, &line);
    pt_text_add(&line, "  [");
    pt_event_add_pattern(&line, json, stage->rules->seats);
    pt_stage_tell(stage, "  %s]", pt_text_string(&line));
    pt_text_free(&line);
    keep(stage, stage->events, json);
}

static void hear_count(void *user, int seat, int count, int where)
{
    pt_stage *stage = user;
    keep(stage, json_object_get(stage->counted, stage->rules->count_names[count]),
         json_sprintf("%d: %s", seat + 1, stage->rules->names[where].id));
}

bool pt_stage_open(pt_stage *stage, pt_scenario *scenario, const pt_rules *rules, bool seeded)
{
    *stage = (pt_stage){
        .scenario = scenario,
        .rules = rules,
        .context = pt_context_create(rules),
        .chance = pt_rules_create_chance(rules),
        .spare_chance = pt_rules_create_chance(rules),
        .forced = {.rules = rules, .seeded = seeded},
        .sink = {.event = hear_event, .count = hear_count, .user = stage},
        .events = json_array(),
        .counted = json_object(),
        .story = json_array(),
        .problems = json_array(),
    };
    if (stage->context) {
        stage->state = pt_state_create(stage->context);
        stage->spare = pt_state_create(stage->context);
    }
    if (!stage->state || !stage->spare || !stage->chance || !stage->spare_chance ||
        !stage->problems || !pt_forced_open(&stage->forced, &scenario->error))
        return pt_fail_memory(&scenario->error);
    for (int i = 0; i < rules->count_count; i++)
        json_object_set_new(stage->counted, rules->count_names[i], json_array());
    pt_chance_set_dealer(stage->chance, &stage->forced.dealer);
    return true;
}

void pt_stage_close(pt_stage *stage)
{
    pt_contract_destroy(stage->contract);
    json_decref(stage->events);
    json_decref(stage->counted);
    json_decref(stage->story);
    json_decref(stage->problems);
    pt_forced_free(&stage->forced);
    pt_chance_destroy(stage->chance);
    pt_chance_destroy(stage->spare_chance);
    for (int i = 0; i < PT_KEPT_POSITIONS; i++)
        pt_state_destroy(stage->context, stage->kept[i]);
    pt_state_destroy(stage->context, stage->state);
    pt_state_destroy(stage->context, stage->spare);
    pt_context_destroy(stage->context);
}

bool pt_stage_is_sound(const pt_stage *stage)
{
    return !pt_failed(&stage->scenario->error) && json_array_size(stage->problems) == 0;
}

void pt_stage_differs(pt_stage *stage, const pt_node *place, const char *message, json_t *expected,
                      json_t *actual)
{
    pt_text path = {0};
    pt_node_path(place, &path);
    json_t *problem = pt_document_problem(stage->scenario->in_use, pt_text_string(&path), message);
    pt_text_free(&path);
    json_object_set_new(problem, "expected", json_deep_copy(expected));
    json_object_set_new(problem, "actual", actual ? json_deep_copy(actual) : json_null());
    keep(stage, stage->problems, problem);
}

static bool keep_position(pt_stage *stage)
{
    pt_state **slot = &stage->kept[stage->kept_count % PT_KEPT_POSITIONS];
    if (!*slot)
        *slot = pt_state_create(stage->context);
    if (!*slot)
        return pt_fail_memory(&stage->scenario->error);
    pt_state_copy(stage->context, *slot, stage->state);
    stage->kept_count++;
    return true;
}

static bool check_invariants(pt_stage *stage, pt_error *error)
{
    if (pt_invariants(stage->context, stage->state, error))
        return true;
    error->status = error->status == PT_BAD_INPUT ? PT_CHECK_FAILED : error->status;
    return pt_error_place(error, "an invariant does not hold");
}

bool pt_stage_arrive(pt_stage *stage, const pt_node *place)
{
    bool holds = stage->contract ? pt_contract_position(stage->contract, stage->state, place->error)
                                 : check_invariants(stage, place->error);
    return holds ? keep_position(stage) : pt_blame_node(place);
}

/* A script's traceback ends the story. */
static void check_script(pt_stage *stage, pt_error *error)
{
    const char *failure = pt_script_failure(stage->context);
    if (!failure)
        return;
    *error = (pt_error){0};
    pt_fail_as(error, PT_CHECK_FAILED, "the script failed: %.*s", (int)strcspn(failure, "\n"),
               failure);
    for (const char *line = strchr(failure, '\n'); line; line = strchr(line + 1, '\n'))
        pt_stage_tell(stage, "%.*s", (int)strcspn(line + 1, "\n"), line + 1);
}

/* What follows from chance that nobody forced means nothing, so that fault comes first. */
static bool end_step(pt_stage *stage, const char *doing, const pt_node *place)
{
    const pt_error *fault = &stage->forced.fault;
    if (pt_failed(fault)) {
        *place->error = (pt_error){0};
        return pt_node_fail(place, "%s, %s", doing, fault->message);
    }
    check_script(stage, place->error);
    if (pt_failed(place->error) || (!stage->contract && !check_invariants(stage, place->error)))
        return pt_blame_node(place);
    return keep_position(stage);
}

bool pt_stage_start(pt_stage *stage, const pt_node *place)
{
    if (stage->contract)
        pt_contract_start(stage->contract, stage->state, stage->chance, &stage->sink, place->error);
    else
        pt_start(stage->context, stage->state, stage->chance, &stage->sink);
    return end_step(stage, "as the game starts", place);
}

bool pt_stage_act(pt_stage *stage, pt_action action, bool is_listed, const pt_node *place)
{
    pt_text text = {0};
    pt_text doing = {0};
    pt_action_text(stage->context, stage->state, action, &text);
    pt_stage_tell(stage, "> %d: %s%s", pt_who(stage->state) + 1, pt_text_string(&text),
                  is_listed ? "" : " (forced)");
    pt_text_printf(&doing, "after %s\"%s\"", is_listed ? "" : "the forced action ",
                   pt_text_string(&text));
    stage->has_acted = true;
    if (stage->contract)
        pt_contract_apply(stage->contract, stage->state, action, stage->chance, &stage->sink,
                          place->error);
    else
        pt_apply(stage->context, stage->state, action, stage->chance, &stage->sink);
    bool done = end_step(stage, pt_text_string(&doing), place);
    pt_text_free(&text);
    pt_text_free(&doing);
    return done;
}

bool pt_stage_is_supplied(pt_stage *stage, pt_action action)
{
    pt_forced forced;
    bool supplied = pt_forced_copy(&forced, &stage->forced, &stage->scenario->error);
    if (supplied) {
        pt_state_copy(stage->context, stage->spare, stage->state);
        pt_chance_seed(stage->spare_chance, 0, 1);
        pt_chance_set_dealer(stage->spare_chance, &forced.dealer);
        pt_apply(stage->context, stage->spare, action, stage->spare_chance, NULL);
        pt_chance_set_dealer(stage->spare_chance, NULL);
        supplied = !forced.ran_out;
    }
    pt_forced_free(&forced);
    return supplied;
}
