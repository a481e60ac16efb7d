#include "tests/sim/check/planted.h"

#include "agents/random.h"
#include "engine/path.h"
#include "sim/load/json.h"
#include "sim/scenario/suite.h"

static const pt_agent_type *const agents[] = {&pt_random_agent, NULL};

static json_t *keep_json(const json_t *json)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_json_print(json, 15, &text, &error);
    assert_no_error(&error);
    return parse_strict(keep_text(&text));
}

static json_t *value_in(json_t *json, const char *path)
{
    pt_error error = {0};
    json_t *value = pt_path_get(json, path, &error);
    if (!value)
        fail_msg("there is no %s in %s", path, json_dumps(json, 0));
    return value;
}

int number_in(json_t *json, const char *path)
{
    return (int)json_integer_value(value_in(json, path));
}

const char *text_in(json_t *json, const char *path)
{
    return json_string_value(value_in(json, path));
}

json_t *check_game(const pt_game *game, const char *pack, pt_check_options options)
{
    pt_error error = {0};
    pt_pack adopted = {0};
    json_t *parsed = parse_test_json(pack);
    json_object_set_new(parsed, "format", json_integer(PT_PACK_FORMAT));
    json_object_set_new(parsed, "game", json_string(game->name));
    pt_pack_adopt(&adopted, parsed, "the test", &error);
    json_decref(parsed);
    options.setup.entry = &(pt_catalogue_entry){game, agents};
    options.setup.pack = &adopted;
    options.scenario = "found.json";
    json_t *result = pt_check(&options, &error);
    pt_pack_free(&adopted);
    assert_no_error(&error);
    json_t *kept = keep_json(result);
    json_decref(result);
    return kept;
}

static json_t *run_scenario(const pt_game *game, const char *file)
{
    const pt_catalogue_entry catalogue[] = {{game, agents}, {NULL, NULL}};
    pt_suite_options options = {.catalogue = catalogue};
    pt_error error = {0};
    pt_suite *suite = pt_suite_create(&options);
    pt_suite_run_path(suite, file, &error);
    json_t *results = keep_json(pt_suite_results(suite));
    pt_suite_destroy(suite);
    assert_no_error(&error);
    return value_in(results, "scenarios.1");
}

static void assert_result(json_t *scenario, const char *expected, const char *reason)
{
    if (strcmp(text_in(scenario, "result"), expected) != 0)
        fail_msg("for \"%s\", expected \"%s\": %s", reason, expected, json_dumps(scenario, 0));
}

json_t *assert_found(const pt_game *broken, const pt_game *sound, const char *pack,
                     const char *kind, const char *reason)
{
    pt_check_options options = {.setup.seed = 1, .games = 30, .threads = 1};
    json_t *failure = json_object_get(check_game(broken, pack, options), "failure");
    if (!failure)
        fail_msg("\"%s\" was not found", reason);
    assert_contains(text_in(failure, "message"), reason);
    assert_string_equal(text_in(failure, "kind"), kind);
    assert_in_range(number_in(failure, "scenario.actions"), 0, 20);

    const char *file = text_in(failure, "scenario.file");
    json_t *steps = json_object_get(parse_strict(read_text(file)), "play");
    assert_int_equal(json_array_size(steps), number_in(failure, "scenario.actions"));
    json_t *on_broken = run_scenario(broken, file);
    assert_result(on_broken, "failed", reason);
    assert_contains(text_in(on_broken, "problems.1.message"), kind);
    assert_contains(text_in(on_broken, "problems.1.message"), reason);
    assert_result(run_scenario(sound, file), "passed", reason);
    return failure;
}
