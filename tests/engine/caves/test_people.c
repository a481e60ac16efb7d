/* Typed commands, and what a player is shown. */
#include "engine/view.h"
#include "tests/engine/caves/sitting.h"

#include <stdlib.h>

#define NO_TROLL PT_WORDS("troll.wanders", "false")

static void assert_answer(cave *game, const char *command, const char *part)
{
    pt_error error = {0};
    pt_action action = 0;
    assert_false(pt_action_read(game->context, game->state, command, &action, &error));
    assert_refused_with(&error, part);
}

static void short_forms_and_synonyms_are_understood(void **unused)
{
    (void)unused;
    cave game = cave_open("caves", NO_TROLL);
    cave_type(&game, PT_WORDS("go n", "U", " down ", "s", "WEST", "get the lamp", "i", "l", "?"));
    assert_cave_has(&game, "things.torch", "'carried'");
    cave_type(&game, PT_WORDS("e", "e", "e", "n", "take key", "s", "w", "s", "open grating", "d",
                              "s", "s", "read scrawl", "say plugh"));
    assert_cave_has(&game, "room", "'green'");
    cave_close(&game);
}

static void a_wrong_command_is_explained(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"take the big keys", "Two words"},
        {"go", "Go where? You can go north, east, south, west."},
        {"u", "There is no way up from here."},
        {"go home", "\"home\" is not a direction"},
        {"drop", "What do you want to drop?"},
        {"help east", "no second word"},
        {"dance", "I do not know how to \"dance\". Try go"},
        {"tkae keys", "Did you mean \"take\"?"},
        {"take kyes", "Did you mean \"keys\"?"},
        {"take keys", "Your hands are full!"},
        {"take book", "already have"},
        {"throw keys", "not carrying the keys"},
        {"eat book", "never be hungry enough"},
        {"read knife", "Nothing is written"},
        {"look knife", "a blunt knife"},
        {"unlock book", "You cannot unlock the book."},
        {"take chest", "You see no chest here."},
        {"take unicorn", "You see no unicorn here."},
    };
    cave game = cave_open("caves-four-rooms", NULL);
    for (int i = 0; i < PT_COUNT(cases); i++)
        assert_answer(&game, cases[i][0], cases[i][1]);
    cave_type(&game, PT_WORDS("e"));
    assert_answer(&game, "take chest", "cannot be moved");
    assert_answer(&game, "open chest", "The chest is locked.");
    cave_type(&game, PT_WORDS("n", "s"));
    assert_answer(&game, "n", "There is no way out.");
    cave_close(&game);

    game = cave_open("caves-vending-machine", NULL);
    assert_answer(&game, "refund", "This state answers to coin.");
    cave_close(&game);
}

/* The observation, the view and every topic, as one text. The caller frees it. */
static char *all_that_is_shown(cave *game, int seat)
{
    pt_error error = {0};
    pt_scene scene = {0};
    pt_view(game->context, game->state, seat, &scene, &error);
    json_t *all =
        json_pack("[oo]", pt_observe(game->context, game->state, 0), pt_scene_json(&scene));
    pt_topics(game->context, game->state, seat, &scene, &error);
    assert_no_error(&error);
    for (int i = 0; i < scene.topic_count; i++)
        json_array_append_new(all, json_pack("[ss]", scene.topics[i].title, scene.topics[i].text));
    char *text = json_dumps(all, 0);
    json_decref(all);
    pt_scene_free(&scene);
    return text;
}

static void nothing_is_shown_of_a_room_until_it_is_visited(void **unused)
{
    (void)unused;
    cave game = cave_open("caves", NULL);
    char *before = all_that_is_shown(&game, 0);
    char *all = all_that_is_shown(&game, PT_ALL_SHOWN);
    cave_type(&game, PT_WORDS("w", "e"));
    char *after = all_that_is_shown(&game, 0);
    for (const char *const *word = PT_WORDS("Sexton's Cottage", "mutton", "torch"); *word; word++) {
        assert_null(strstr(before, *word));
        assert_contains(after, *word);
    }
    assert_null(strstr(after, "dynamite"));
    assert_contains(all, "dynamite");
    free(before);
    free(all);
    free(after);
    cave_close(&game);
}

static void a_hint_is_not_shown_beside_the_ending(void **unused)
{
    (void)unused;
    cave game = cave_open("caves-four-rooms", NULL);
    cave_type(&game, PT_WORDS("drop book", "take keys", "e"));
    char *before = all_that_is_shown(&game, 0);
    cave_type(&game, PT_WORDS("unlock chest"));
    char *after = all_that_is_shown(&game, 0);
    assert_contains(before, "The chest is locked");
    assert_null(strstr(after, "The chest is locked"));
    free(before);
    free(after);
    cave_close(&game);
}

/* The preview of a typed command, as JSON. It is never certain. The caller frees it. */
static char *preview_of(cave *game, const char *command)
{
    pt_error error = {0};
    pt_scene before = {0};
    pt_scene after = {0};
    pt_action action = 0;
    bool certain = true;
    pt_action_read(game->context, game->state, command, &action, &error);
    pt_view(game->context, game->state, 0, &before, &error);
    assert_no_error(&error);
    pt_preview(game->context, game->state, &before, action, &after, &certain, &error);
    assert_no_error(&error);
    assert_false(certain);
    json_t *json = pt_scene_json(&after);
    char *text = json_dumps(json, 0);
    json_decref(json);
    pt_scene_free(&before);
    pt_scene_free(&after);
    return text;
}

static bool preview_has(cave *game, const char *command, const char *words)
{
    char *preview = preview_of(game, command);
    bool has = strstr(preview, words) != NULL;
    free(preview);
    return has;
}

static void a_preview_shows_only_what_has_been_found(void **unused)
{
    (void)unused;
    cave game = cave_open("caves", NO_TROLL);
    assert_false(preview_has(&game, "w", "Sexton's Cottage"));
    cave_type(&game, PT_WORDS("w"));
    assert_true(preview_has(&game, "take torch", "Carrying 1 of 4"));
    assert_false(preview_has(&game, "e", "Rain stands")); /* that way is yet to be walked */
    cave_type(&game, PT_WORDS("e"));
    assert_true(preview_has(&game, "w", "mutton"));
    cave_close(&game);

    game = cave_open("caves-four-rooms", NULL);
    cave_type(&game, PT_WORDS("drop book", "take keys", "e"));
    assert_true(preview_has(&game, "unlock chest", "The chest is locked"));
    cave_close(&game);
}

static void assert_all_seen(const json_t *seen, const pt_scene *preview)
{
    for (int i = 0; i < preview->item_count; i++) {
        if (!json_object_get(seen, preview->items[i].label))
            fail_msg("a preview is the first to show \"%s\"", preview->items[i].label);
    }
}

static void wander_and_preview(const char *pack, int steps)
{
    cave game = cave_open(pack, NULL);
    pt_action *actions = test_calloc((size_t)game.rules->max_actions, sizeof *actions);
    json_t *seen = json_object();
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_scene view = {0};
    pt_scene preview = {0};
    pt_error error = {0};
    for (int step = 0; step < steps; step++) {
        if (pt_who(game.state) == PT_OVER) {
            pt_start(game.context, game.state, game.chance, NULL);
            json_object_clear(seen);
        }
        pt_view(game.context, game.state, 0, &view, &error);
        for (int i = 0; i < view.item_count; i++)
            json_object_set_new(seen, view.items[i].label, json_true());
        int count = pt_actions(game.context, game.state, actions);
        pt_action action = actions[pt_rng_below(&rng, (uint32_t)count)];
        bool certain = false;
        pt_preview(game.context, game.state, &view, action, &preview, &certain, &error);
        assert_no_error(&error);
        assert_all_seen(seen, &preview);
        pt_apply(game.context, game.state, action, game.chance, NULL);
    }
    pt_scene_free(&view);
    pt_scene_free(&preview);
    json_decref(seen);
    test_free(actions);
    cave_close(&game);
}

static void no_preview_is_the_first_to_show_any_words(void **unused)
{
    (void)unused;
    wander_and_preview("caves", 1500);
    wander_and_preview("caves-four-rooms", 500);
    wander_and_preview("caves-islands", 50);
    wander_and_preview("caves-vending-machine", 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_forms_and_synonyms_are_understood),
        cmocka_unit_test(a_wrong_command_is_explained),
        cmocka_unit_test(nothing_is_shown_of_a_room_until_it_is_visited),
        cmocka_unit_test(a_preview_shows_only_what_has_been_found),
        cmocka_unit_test(no_preview_is_the_first_to_show_any_words),
        cmocka_unit_test(a_hint_is_not_shown_beside_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
