/* A script's view, picks and info, and the previews that are made of them. */
#include "engine/view.h"
#include "tests/engine/script/scripted.h"

/* The view tries to show everything. */
static const char *const peeker =
    GAME("decks = {deck = {'ace', 'king', 'queen'}}, zones = {hand = {seen_by = 'owner'}}",
         "function Game:setup(s) s.steps, s.die = 0, 0 "
         "  pt.draw(s.deck, s.hand[1]) pt.draw(s.deck, s.hand[2]) end "
         "function Game:actions(s, add) add('step') add('roll') end "
         "function Game:apply(s, a) s.steps = s.steps + 1 if a == 'roll' then s.die = pt.roll(6) "
         "end end "
         "function Game:view(s, scene) local row = scene:row() "
         "  row:card{id = 'rival', label = s.hand[2][1]} row:card{id = 'top', label = s.deck[1]} "
         "  row:label{id = 'step', label = s.steps} row:die{id = 'die', count = s.die} end "
         "function Game:picks(s, a) if a == 'roll' then return 'step', 'die' end end "
         "function Game:info(s, tell) tell('rival', 'The Rival', s.hand[2][1]) end");

static void a_view_is_given_no_secret(void **unused)
{
    (void)unused;
    scripted game = scripted_game(peeker);
    pt_scene scene = {0};
    pt_error error = {0};
    pt_text told = {0};
    assert_true(pt_view(game.context, game.state, 0, &scene, &error));
    assert_string_equal(pt_scene_find_item(&scene, "rival")->label, "?");
    assert_string_equal(pt_scene_find_item(&scene, "top")->label, "?");
    assert_true(pt_info(game.context, game.state, 0, "the RIV", &told, &error));
    assert_string_equal(keep_text(&told), "The Rival\n?\n");
    assert_true(pt_view(game.context, game.state, PT_ALL_SHOWN, &scene, &error));
    assert_contains("ace king queen", pt_scene_find_item(&scene, "rival")->label);
    pt_scene_free(&scene);
    scripted_close(&game);
}

static void a_preview_has_what_is_sure_and_not_the_roll(void **unused)
{
    (void)unused;
    scripted game = scripted_game(peeker);
    pt_scene scene = {0};
    pt_error error = {0};
    assert_true(pt_view(game.context, game.state, 0, &scene, &error));
    json_t *actions = pt_view_actions_json(game.context, game.state, &scene, &error);
    assert_int_equal(json_array_size(actions), 2);
    for (size_t i = 0; i < 2; i++) {
        json_t *action = json_array_get(actions, i);
        bool rolls = strcmp(json_string_value(json_object_get(action, "text")), "roll") == 0;
        assert_json_is(json_object_get(action, "picks"), rolls ? "['step', 'die']" : "['step']");
        assert_json_is(json_object_get(action, "certain"), rolls ? "false" : "true");
        assert_json_is(json_object_get(action, "change"),
                       "{'remove': [], 'put': [{'id': 'step', 'shape': 'label', 'label': '1', "
                       "'panel': 'panel1', 'index': 2}]}");
    }
    json_decref(actions);
    pt_scene_free(&scene);
    scripted_close(&game);
}

static void a_slip_in_a_view_has_its_line(void **unused)
{
    (void)unused;
    scripted game =
        scripted_game(GAME("", "function Game:turn(s) pt.choose(1, 'go') end "
                               "function Game:view(s, scene) scene:row():card{color = 1} end"));
    pt_scene scene = {0};
    pt_error error = {0};
    assert_false(pt_view(game.context, game.state, 0, &scene, &error));
    assert_contains(error.message,
                    "game.lua:1: card: unknown key \"color\"; did you mean \"colour\"?");
    assert_null(pt_script_failure(game.context));
    pt_scene_free(&scene);
    scripted_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_view_is_given_no_secret),
        scratch_test(a_preview_has_what_is_sure_and_not_the_roll),
        scratch_test(a_slip_in_a_view_has_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
