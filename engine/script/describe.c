#include "engine/script/rules.h"

#include <stdlib.h>

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void fill(pt_script *script, json_t *description)
{
    *script = (pt_script){
        .game = pt_script_game,
        .pack = json_object_get(description, "pack"),
        .settings = json_object_get(description, "settings"),
        .agents = json_object_get(description, "agents"),
        .default_agent = text_at(description, "default_agent"),
        .mcts = json_object_get(description, "mcts"),
        .description = description,
    };
    pt_game *game = &script->game;
    game->name = text_at(description, "name");
    game->summary = text_at(description, "summary");
    game->version = number_at(description, "version");
    game->min_seats = number_at(description, "min_seats");
    game->max_seats = number_at(description, "max_seats");
    game->default_seats = number_at(description, "default_seats");
    if (!json_is_true(json_object_get(description, "evaluates")))
        game->evaluate = NULL;
}

/* From the finder, or else from the pack. */
static pt_script *describe(const pt_script_finder *finder, const json_t *pack, pt_error *error)
{
    pt_vm *vm = pt_vm_create(error);
    if (!vm)
        return NULL;
    pt_vm_set_budget(vm, PT_SCRIPT_BUDGET);
    vm->finder = finder;
    json_t *description = pt_vm_ask(vm, finder ? "describe" : "describe_pack", 0, pack, error);
    pt_vm_destroy(vm);
    if (!description)
        return NULL;
    pt_script *script = malloc(sizeof *script);
    if (script) {
        fill(script, description);
    } else {
        json_decref(description);
        pt_fail_memory(error);
    }
    return script;
}

pt_script *pt_script_describe(const pt_script_finder *finder, pt_error *error)
{
    return describe(finder, NULL, error);
}

pt_script *pt_script_describe_pack(json_t *pack, pt_error *error)
{
    return describe(NULL, pack, error);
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
