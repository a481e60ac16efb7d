/* A map is part of the rules, but a person is told only what they have found of it. */
#include "tests/e2e/shell.h"

/* The ids of all that a step's previews put on the scene, each on a line. */
static const char *previewed_by_steps(json_t *view)
{
    pt_text ids = {0};
    size_t index;
    json_t *action;
    json_array_foreach (json_object_get(view, "actions"), index, action) {
        const char *text = json_string_value(json_object_get(action, "text"));
        if (strcmp(text, "east") != 0 && strcmp(text, "south") != 0)
            continue;
        assert_true(json_is_false(json_object_get(action, "certain")));
        json_t *put = json_object_get(json_object_get(action, "change"), "put");
        for (size_t i = 0; i < json_array_size(put); i++)
            pt_text_printf(&ids, "%s\n",
                           json_string_value(json_object_get(json_array_get(put, i), "id")));
    }
    return keep_text(&ids);
}

/* The tiny dungeon starts in a corner, with ways east and south into unseen cells. */
static void a_step_in_the_maze_previews_only_the_party(void **state)
{
    (void)state;
    succeed("printf 'guild\\n1\\nback\\nleave\\n' | playtest play dungeon-tiny --save game.json");
    json_t *view = parse_strict(succeed("playtest view game.json --json"));
    assert_string_equal(previewed_by_steps(view), "party\nparty\n");
}

static void info_leaves_out_what_lies_deeper(void **state)
{
    (void)state;
#define INFO "playtest replay dungeon --seed 1 --game 1 --until 0 --json --view "
    const char *own = succeed(INFO "1");
    const char *all = succeed(INFO "all");
    assert_contains(own, "Wellhead");
    for (const char *const *name =
             PT_WORDS("Last Candle", "Death Knell", "Abyss Drake", "Bellringer");
         *name; name++) {
        assert_contains(all, *name);
        assert_null(strstr(own, *name));
    }
}

static void a_hint_scores_no_way_into_the_unknown(void **state)
{
    (void)state;
    const char *shown = succeed("echo hint | playtest play caves --seed 1");
    assert_contains(shown, "which explorer would play");
    assert_null(strchr(shown, '%'));
    assert_contains(succeed("echo hint | playtest play dungeon-tiny --seed 1"), "imagined game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_step_in_the_maze_previews_only_the_party),
        scratch_test(info_leaves_out_what_lies_deeper),
        scratch_test(a_hint_scores_no_way_into_the_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
