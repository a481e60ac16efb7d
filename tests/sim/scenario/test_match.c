/* How an expected value is compared with an actual one. */
#include "sim/scenario/match.h"
#include "tests/support/testing.h"

typedef struct {
    const char *expected;
    const char *actual;
    bool matches;
} example;

static const example examples[] = {
    {"3", "3", true},
    {"3", "4", false},
    {"0", "null", false},
    {"0", "false", false},
    {"'3'", "3", false},
    {"true", "true", true},
    {"false", "null", false},
    {"null", "null", true},
    {"null", "0", false},
    {"null", "[]", false},
    {"'Ruins'", "'ruins'", true},
    {"'sword'", "'sword#2'", true},
    {"'sword#1'", "'sword#2'", false},
    {"'sword#1'", "'sword'", false},
    {"'sword'", "'swords#2'", false},
    {"'sword'", "'sword#b'", false},
    {"'sword'", "{'card': 'sword#2', 'counters': 1}", true},
    {"'sword'", "{'card': 'mule', 'holds': 'sword'}", false},
    {"'2..4'", "2", true},
    {"'2..4'", "4", true},
    {"'2..4'", "5", false},
    {"'2..'", "1", false},
    {"'..-1'", "-2", true},
    {"'..-1'", "0", false},
    {"'0..'", "null", false},
    {"'..'", "1", false},
    {"'x..o'", "'x..o'", true},
    {"[1, 2]", "[1, 2]", true},
    {"[1, 2]", "[2, 1]", false},
    {"[1]", "[1, 2]", false},
    {"[]", "null", false},
    {"{'any_order': [1, 2]}", "[2, 1]", true},
    {"{'any_order': [1, 1]}", "[2, 1]", false},
    {"{'any_order': [1]}", "[2, 1]", false},
    {"{'any_order': ['a', 'a#1']}", "['a#1', 'a#2']", true},
    {"{'has': ['a', 'a']}", "['a#1', 'b']", false},
    {"{'has': ['1..3', '1..2', 1]}", "[1, 2, 3]", true},
    {"{'has': 'a'}", "'a'", false},
    {"{'has': 'a'}", "null", false},
    {"{'lacks': ['a', 'c']}", "['b', 'c#1']", false},
    {"{'lacks': 'a'}", "['b']", true},
    {"{'lacks': 'a'}", "null", true},
    {"{'lacks': 'a'}", "'b'", false},
    {"{'has': 'b', 'size': '2..'}", "['b']", false},
    {"{'size': 2}", "[1, 1]", true},
    {"{'size': 2}", "{'size': 2, 'a': 1, 'b': 1}", true},
    {"{'not': 'a'}", "'a#1'", false},
    {"{'not': null}", "0", true},
    {"{'a.2.b': 1}", "{'a': [0, {'b': 1}], 'c': 2}", true},
    {"{'a.0': null, 'a.2': null}", "{'a': [7]}", true},
    {"{'a.b': 1}", "{'a': 1}", false},
    {"{'*.b': 1}", "[{'b': 1}, {'b': 1}]", true},
    {"{'*.b': 1}", "[{'b': 1}, {'b': 2}]", false},
    {"{'*.b': 1}", "[]", false},
};

static void values_match_as_the_manual_says(void **state)
{
    (void)state;
    for (int i = 0; i < PT_COUNT(examples); i++) {
        pt_error error = {0};
        pt_node expected = {.json = parse_test_json(examples[i].expected), .error = &error};
        json_t *actual = parse_test_json(examples[i].actual);
        bool matches = pt_value_matches(&expected, actual, NULL);
        json_decref(expected.json);
        json_decref(actual);
        if (matches != examples[i].matches)
            fail_msg("%s against %s", examples[i].expected, examples[i].actual);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(values_match_as_the_manual_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
