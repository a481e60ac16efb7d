#include "tests/engine/talisman/odd_pack.h"

#include "engine/path.h"
#include "engine/talisman/talisman.h"

#include <stdlib.h>

#define KNIGHT                                                                         \
    "{'character': 'knight', 'dealt': 'knight', 'space': 'camp', 'alignment': 'good'," \
    " 'strength': 4, 'craft': 3, 'lives': 4, 'gold': 1, 'experience': 0}"

static const char first_position[] =
    "{'format': 1, 'round': 1, 'turn': 1, 'active': 1, 'this_turn': {'roll': 1},"
    " 'seats': [" KNIGHT ", " KNIGHT ", " KNIGHT "], 'stack': [{'step': 'turn_move'}]}";

json_t *odd_pack(void)
{
    json_error_t error;
    json_t *pack = json_load_file("tests/engine/talisman/odd_pack.json", 0, &error);
    if (!pack)
        fail_msg("%s", error.text);
    return pack;
}

odd_game *odd_game_create(json_t *pack, int seats)
{
    odd_game *game = calloc(1, sizeof *game);
    if (!game)
        abort();
    game->rules = pt_rules_compile(&pt_talisman, pack, seats, &game->error);
    json_decref(pack);
    assert_no_error(&game->error);
    game->context = pt_context_create(game->rules);
    game->state = pt_state_create(game->context);
    game->spare = pt_state_create(game->context);
    game->chance = pt_rules_create_chance(game->rules);
    pt_chance_seed(game->chance, 1, 1);
    return game;
}

void odd_game_destroy(odd_game *game)
{
    pt_chance_destroy(game->chance);
    pt_state_destroy(game->context, game->state);
    pt_state_destroy(game->context, game->spare);
    pt_context_destroy(game->context);
    pt_rules_destroy(game->rules);
    free(game);
}

void odd_game_reset(odd_game *game)
{
    json_t *saved = parse_test_json(first_position);
    pt_load(game->context, saved, game->state, &game->error);
    json_decref(saved);
    assert_no_error(&game->error);
}

int odd_game_set_up(void **game)
{
    *game = odd_game_create(odd_pack(), 3);
    odd_game_reset(*game);
    return 0;
}

int odd_game_tear_down(void **game)
{
    odd_game_destroy(*game);
    return 0;
}

bool odd_game_try(odd_game *game, const char *const *changes)
{
    json_t *saved = pt_save(game->context, game->state);
    for (; *changes; changes++) {
        size_t length = strcspn(*changes, "=");
        char *path = strndup(*changes, length);
        json_t *value = parse_test_json(*changes + length + 1);
        pt_path_set(saved, path, value, &game->error);
        json_decref(value);
        free(path);
        assert_no_error(&game->error);
    }
    bool loaded = pt_load(game->context, saved, game->state, &game->error);
    json_decref(saved);
    return loaded;
}

void odd_game_play(odd_game *game, const char *action_text)
{
    pt_action action = 0;
    pt_action_parse(game->context, game->state, action_text, &action, &game->error);
    assert_no_error(&game->error);
    pt_apply(game->context, game->state, action, game->chance, NULL);
    pt_invariants(game->context, game->state, &game->error);
    assert_no_error(&game->error);
}

void assert_path_is(json_t *document, const char *path, const char *expected)
{
    pt_error error = {0};
    const json_t *value = pt_path_get(document, path, &error);
    assert_no_error(&error);
    assert_json_is(value, expected);
    json_decref(document);
}

void assert_saved(odd_game *game, const char *path, const char *expected)
{
    assert_path_is(pt_save(game->context, game->state), path, expected);
}
