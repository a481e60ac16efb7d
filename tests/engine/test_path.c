#include "engine/path.h"
#include "tests/support/testing.h"

static const char *const document = "{'elf': {'craft': 3}, 'Ogre': {'craft': 1}, 'dice': [4, 5]}";

static void paths_lead_to_values_in_any_letter_case(void **unused)
{
    (void)unused;
    json_t *root = parse_test_json(document);
    pt_error error = {0};
    assert_json_is(pt_path_get(root, "elf.craft", &error), "3");
    assert_json_is(pt_path_get(root, "ELF", &error), "{'craft': 3}");
    assert_json_is(pt_path_get(root, "ogre.Craft", &error), "1");
    assert_json_is(pt_path_get(root, "dice.2", &error), "5");
    assert_null(pt_path_get(root, "dice.3", &error));
    assert_refused(&error, "dice", "\"3\" is not an item of this list of 2; items count from 1");
    assert_null(pt_path_get(root, "elf.carft", &error));
    assert_refused(&error, "elf", "unknown name \"carft\"; did you mean \"craft\"?");
    json_decref(root);
}

static void setting_replaces_adds_and_removes(void **unused)
{
    (void)unused;
    static const struct {
        const char *before, *path, *value, *after;
    } cases[] = {
        {"{'a': {'b': 1}}", "a.b", "[2]", "{'a': {'b': [2]}}"},
        {"{'a': {'b': 1}}", "A.C", "2", "{'a': {'b': 1, 'c': 2}}"},
        {"{'Ab': 1}", "aB", "2", "{'Ab': 2}"},
        {"{'Ab': 1, 'c': 2}", "ab", "null", "{'c': 2}"},
        {"{'a': null}", "a", "null", "{}"},
        {"{'a': [1, 2]}", "a.1", "7", "{'a': [7, 2]}"},
        {"{'a': [1, 2]}", "a.3", "7", "{'a': [1, 2, 7]}"},
        {"{'a': [1, 2]}", "a.1", "null", "{'a': [2]}"},
        {"{'a': {'n': 1}, 'B': {}}", "*.n", "7", "{'a': {'n': 7}, 'B': {'n': 7}}"},
        {"{'a': [1, 2, 3], 'b': {'c': 1, 'd': 2}}", "*.*", "null", "{'a': [], 'b': {}}"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        json_t *root = parse_test_json(cases[i].before);
        json_t *value = parse_test_json(cases[i].value);
        pt_error error = {0};
        assert_true(pt_path_set(root, cases[i].path, value, &error));
        assert_json_is(root, cases[i].after);
        json_decref(root);
        json_decref(value);
    }
}

static void each_place_gets_its_own_copy(void **unused)
{
    (void)unused;
    json_t *root = parse_test_json("[0, 0]");
    json_t *value = parse_test_json("{'n': 1}");
    pt_error error = {0};
    assert_true(pt_path_set(root, "*", value, &error));
    assert_true(pt_path_set(root, "1.n", json_true(), &error));
    assert_json_is(root, "[{'n': true}, {'n': 1}]");
    assert_json_is(value, "{'n': 1}");
    json_decref(root);
    json_decref(value);
}

static void bad_paths_are_refused(void **unused)
{
    (void)unused;
    static const char *const missing = "a name is missing; write the path as names joined by dots";
    const char *const cases[][3] = {
        {"efl.craft", "", "unknown name \"efl\"; did you mean \"elf\"?"},
        {"elf.craft.max", "elf.craft", "this is a single value, with no \"max\" inside it"},
        {"dice.0", "dice", "\"0\" is not an item of this list of 2; items count from 1"},
        {"dice.4", "dice", "\"4\" is not an item of this list of 2; items count from 1"},
        {"dice.3.n", "dice", "\"3\" is not an item of this list of 2; items count from 1"},
        {"dice.+1", "dice", "\"+1\" is not an item of this list of 2; items count from 1"},
        {"dice.4294967297", "dice",
         "\"4294967297\" is not an item of this list of 2; items count from 1"},
        {"", "", missing},
        {"elf.", "elf", missing},
        {"elf..craft", "elf", missing},
    };
    json_t *root = parse_test_json(document);
    pt_error error = {0};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        assert_false(pt_path_set(root, cases[i][0], json_true(), &error));
        assert_refused(&error, cases[i][1], cases[i][2]);
    }
    assert_false(pt_path_set(root, "elf.crafts", json_null(), &error));
    assert_refused(&error, "elf", "unknown name \"crafts\"; did you mean \"craft\"?");
    assert_json_is(root, document);
    json_decref(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_lead_to_values_in_any_letter_case),
        cmocka_unit_test(setting_replaces_adds_and_removes),
        cmocka_unit_test(each_place_gets_its_own_copy),
        cmocka_unit_test(bad_paths_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
