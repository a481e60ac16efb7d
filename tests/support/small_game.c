#include "tests/support/small_game.h"

#include "tests/support/testing.h"

small_game small_game_open(const pt_game *game, const char *pack, int seats)
{
    json_t *parsed = parse_test_json(pack);
    pt_error error = {0};
    small_game opened = {.rules = pt_rules_compile(game, parsed, seats, &error)};
    json_decref(parsed);
    assert_no_error(&error);
    opened.context = pt_context_create(opened.rules);
    opened.state = pt_state_create(opened.context);
    opened.chance = pt_rules_create_chance(opened.rules);
    pt_chance_seed(opened.chance, 1, 1);
    pt_start(opened.context, opened.state, opened.chance, NULL);
    return opened;
}

void small_game_close(small_game *game)
{
    pt_chance_destroy(game->chance);
    pt_state_destroy(game->context, game->state);
    pt_context_destroy(game->context);
    pt_rules_destroy(game->rules);
}

void small_game_play(const small_game *game, const char *action)
{
    pt_error error = {0};
    pt_action id = 0;
    pt_action_parse(game->context, game->state, action, &id, &error);
    assert_no_error(&error);
    pt_apply(game->context, game->state, id, game->chance, NULL);
}

pt_error small_game_load(const small_game *game, const char *saved)
{
    json_t *parsed = parse_test_json(saved);
    pt_error error = {0};
    pt_load(game->context, parsed, game->state, &error);
    json_decref(parsed);
    return error;
}

void assert_observes(const small_game *game, int seat, const char *expected)
{
    json_t *observation = pt_observe(game->context, game->state, seat);
    assert_json_is(observation, expected);
    json_decref(observation);
}
