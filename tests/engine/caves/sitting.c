#include "tests/engine/caves/sitting.h"

#include "engine/caves/caves.h"
#include "engine/path.h"
#include "engine/view.h"
#include "sim/load/pack.h"

static json_t *shipped_pack(const char *name)
{
    pt_error error = {0};
    pt_source source = {0};
    pt_pack pack = {0};
    if (pt_source_find(&source, name, &error))
        pt_pack_load(&pack, &source, &error);
    assert_no_error(&error);
    json_t *json = json_incref(pack.json);
    pt_pack_free(&pack);
    pt_source_free(&source);
    return json;
}

pt_rules *cave_compile(const char *pack, const char *const *edits, pt_error *error)
{
    json_t *json = pack[0] == '{' ? parse_test_json(pack) : shipped_pack(pack);
    for (; edits && *edits; edits += 2) {
        json_t *value = parse_test_json(edits[1]);
        pt_path_set(json, edits[0], value, error);
        json_decref(value);
        assert_no_error(error);
    }
    pt_rules *rules = pt_rules_compile(&pt_caves, json, 1, error);
    json_decref(json);
    return rules;
}

cave cave_open(const char *pack, const char *const *edits)
{
    pt_error error = {0};
    cave game = {.rules = cave_compile(pack, edits, &error)};
    assert_no_error(&error);
    game.context = pt_context_create(game.rules);
    game.chance = pt_rules_create_chance(game.rules);
    game.state = pt_state_create(game.context);
    pt_chance_seed(game.chance, 1, 1);
    pt_start(game.context, game.state, game.chance, NULL);
    return game;
}

void cave_close(cave *game)
{
    pt_state_destroy(game->context, game->state);
    pt_chance_destroy(game->chance);
    pt_context_destroy(game->context);
    pt_rules_destroy(game->rules);
}

void cave_type(cave *game, const char *const *commands)
{
    for (; *commands; commands++) {
        pt_error error = {0};
        pt_action action = 0;
        if (!pt_action_read(game->context, game->state, *commands, &action, &error))
            fail_msg("%s: %s", *commands, error.message);
        assert_true(pt_is_legal(game->context, game->state, action));
        pt_apply(game->context, game->state, action, game->chance, NULL);
    }
}

void assert_cave_has(cave *game, const char *path, const char *expected)
{
    pt_error error = {0};
    json_t *value = pt_get(game->context, game->state, path, &error);
    assert_no_error(&error);
    assert_json_is(value, expected);
    json_decref(value);
}
