#include "engine/script/rules.h"

#include "engine/json_fields.h"

#include <stdlib.h>

static void fill(pt_script *script, json_t *description)
{
    *script = (pt_script){
        .game = pt_script_game,
        .pack = json_object_get(description, "pack"),
        .settings = json_object_get(description, "settings"),
        .agents = json_object_get(description, "agents"),
        .default_agent = pt_text_field(description, "default_agent"),
        .mcts = json_object_get(description, "mcts"),
        .description = description,
    };
    pt_game *game = &script->game;
    game->name = pt_text_field(description, "name");
    game->summary = pt_text_field(description, "summary");
    game->version = pt_int_field(description, "version");
    game->min_seats = pt_int_field(description, "min_seats");
    game->max_seats = pt_int_field(description, "max_seats");
    game->default_seats = pt_int_field(description, "default_seats");
    if (!json_is_true(json_object_get(description, "evaluates")))
        game->evaluate = NULL;
}

json_t *pt_script_try(pt_script_trial trial, pt_error *error)
{
    static const pt_rules no_rules = {.keeper = &pt_script_keeper};
    pt_vm *vm = pt_vm_create(error);
    if (!vm)
        return NULL;
    pt_vm_set_budget(vm, PT_SCRIPT_BUDGET);
    vm->finder = trial.finder;
    const pt_context shown = {.rules = &no_rules, .kept = vm};
    if (trial.onlooker)
        trial.onlooker->arrives(&shown);
    json_t *answer = pt_vm_ask(vm, trial.question, trial.number, trial.pack, error);
    if (trial.onlooker)
        trial.onlooker->leaves(&shown);
    pt_vm_destroy(vm);
    return answer;
}

static pt_script *describe(pt_script_trial trial, pt_error *error)
{
    json_t *description = pt_script_try(trial, error);
    if (!description)
        return NULL;
    pt_script *script = malloc(sizeof *script);
    if (script) {
        fill(script, description);
        script->onlooker = trial.onlooker;
    } else {
        json_decref(description);
        pt_fail_memory(error);
    }
    return script;
}

pt_script *pt_script_describe(const pt_script_finder *finder, const pt_onlooker *onlooker,
                              pt_error *error)
{
    pt_script_trial trial = {.question = "describe", .finder = finder, .onlooker = onlooker};
    return describe(trial, error);
}

pt_script *pt_script_describe_pack(json_t *pack, const pt_onlooker *onlooker, pt_error *error)
{
    pt_script_trial trial = {.question = "describe_pack", .pack = pack, .onlooker = onlooker};
    return describe(trial, error);
}

void pt_script_destroy(pt_script *script)
{
    if (script)
        json_decref(script->description);
    free(script);
}

bool pt_is_script_pack(const json_t *pack)
{
    return json_object_get(pack, PT_SCRIPT_KEY) != NULL;
}
