/* The scenarios beside the shipped pack pass, and leave no card out. */
#include "sim/scenario/suite.h"
#include "tests/engine/talisman/pack.h"
#include "tests/support/testing.h"

#include <ctype.h>

static int run_scenarios(void **state)
{
    pt_error error = {0};
    pt_suite *suite = pt_suite_create(&(pt_suite_options){
        .catalogue = pt_catalogue,
        .all_stories = true,
    });
    *state = suite;
    return suite && pt_suite_run_path(suite, "talisman", &error) ? 0 : -1;
}

static int free_results(void **state)
{
    pt_suite_destroy(*state);
    return 0;
}

static json_t *scenarios_of(void **state)
{
    return json_object_get(pt_suite_results(*state), "scenarios");
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void every_scenario_passes(void **state)
{
    size_t index;
    json_t *scenario;
    json_array_foreach (scenarios_of(state), index, scenario) {
        if (strcmp(text_of(scenario, "result"), "passed") != 0)
            fail_msg("\"%s\" does not pass: see `playtest test talisman`",
                     text_of(scenario, "name"));
    }
    assert_int_equal(pt_suite_status(*state), PT_OK);
}

static bool is_in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return true;
    }
    return false;
}

static bool story_has(const json_t *scenario, const char *id)
{
    size_t index;
    json_t *line;
    json_array_foreach (json_object_get(scenario, "story"), index, line) {
        if (has_word(json_string_value(line), id))
            return true;
    }
    return false;
}

/* A scenario is about a card if its name says so, and the card takes part in it. */
static bool has_scenario(const json_t *scenarios, const char *id, const char *name)
{
    size_t index;
    json_t *scenario;
    json_array_foreach (scenarios, index, scenario) {
        if (has_word(text_of(scenario, "name"), name) && story_has(scenario, id))
            return true;
    }
    return false;
}

static void every_card_character_and_foe_has_a_scenario(void **state)
{
    json_t *pack = talisman_pack();
    pt_text missing = {0};
    const char *const *deck =
        PT_WORDS("characters", "adventure", "spells", "purchase", "quests", "tower", "foes");
    for (; *deck; deck++) {
        assert_true(json_object_size(json_object_get(pack, *deck)) > 0);
        const char *id;
        json_t *card;
        json_object_foreach (json_object_get(pack, *deck), id, card) {
            if (!has_scenario(scenarios_of(state), id, text_of(card, "name")))
                pt_text_printf(&missing, " %s", id);
        }
    }
    assert_string_equal(pt_text_string(&missing), "");
    pt_text_free(&missing);
    json_decref(pack);
}

static void a_card_that_is_only_named_or_only_a_prop_has_none(void **state)
{
    assert_true(has_scenario(scenarios_of(state), "wolf", "Wolf"));
    assert_false(has_scenario(scenarios_of(state), "wolf", "Sword"));
    assert_false(has_scenario(scenarios_of(state), "plain_monster", "Plain Monster"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scenario_passes),
        cmocka_unit_test(every_card_character_and_foe_has_a_scenario),
        cmocka_unit_test(a_card_that_is_only_named_or_only_a_prop_has_none),
    };
    return cmocka_run_group_tests(tests, run_scenarios, free_results);
}
