/* Every shipped game's scenarios, and the schema that describes them. */
#include "sim/catalogue.h"
#include "sim/scenario/find.h"
#include "tests/sim/scenario/trial.h"

#include "engine/path.h"
#include "sim/load/embedded.h"
#include "sim/scenario/scenario.h"
#include "tests/support/shipped_games.h"

static void every_game_s_scenarios_pass(void **state)
{
    (void)state;
    int games = 0;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
        assert_file_gives(entry->game->name, PT_OK, " passed");
        games++;
    }
    assert_true(games > 0);
}

static json_t *schema(void)
{
    for (int i = 0; i < pt_embedded_file_count; i++) {
        if (strcmp(pt_embedded_files[i].path, "scenario.schema.json") == 0)
            return parse_strict((const char *)pt_embedded_files[i].bytes);
    }
    fail_msg("there is no schema");
    return NULL;
}

static void assert_schema_has(const char *path, const char *const *keys)
{
    pt_error error = {0};
    json_t *properties = pt_path_get(schema(), path, &error);
    assert_no_error(&error);
    size_t count = 0;
    for (; keys[count]; count++) {
        if (!json_object_get(properties, keys[count]))
            fail_msg("the schema's %s lacks %s", path, keys[count]);
    }
    assert_int_equal(json_object_size(properties), count);
}

static void the_schema_has_just_the_keys_that_are_read(void **state)
{
    (void)state;
    assert_schema_has("properties", pt_scenario_keys);
    assert_schema_has("definitions.step.properties", pt_step_keys);
    assert_schema_has("definitions.expectation.properties", pt_expectation_keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_game_s_scenarios_pass),
        scratch_test(the_schema_has_just_the_keys_that_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
