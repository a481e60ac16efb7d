/* The test command. */
#include "tests/e2e/shell.h"

#define PASSING "{'game': 'pig', 'expect': {'to_act': 1}}"
#define FAILING "{'game': 'pig', 'expect': {'to_act': 2}}"

static void the_status_is_the_worst_and_a_bad_file_hides_nothing(void **state)
{
    (void)state;
    write_json("all/c.json", PASSING);
    assert_string_equal(succeed("playtest test all"), "1 scenario: 1 passed\n");
    write_json("all/b/b.json", FAILING);
    assert_fails("playtest test all", 1, "1 scenario failed");
    write_json("all/a.json", "{'game':\n'pig'");
    shell_result result = shell("playtest test all --json");
    assert_int_equal(result.status, 2);
    json_t *results = parse_strict(result.out);
    assert_json_is(value_at(results, "scenarios.1.result"), "'error'");
    assert_contains(json_string_value(value_at(results, "scenarios.1.problems.1.message")),
                    "all/a.json:2");
    assert_json_is(value_at(results, "scenarios.2.problems"),
                   "[{'file': 'all/b/b.json', 'line': 1, 'path': 'expect.to_act', 'message': '',"
                   " 'expected': 2, 'actual': 1}]");
    assert_json_is(value_at(results, "scenarios.3.result"), "'passed'");
}

static void finding_no_scenario_is_an_error(void **state)
{
    (void)state;
    write_json("empty/_defaults.json", PASSING);
    write_json("empty/short.patch.json", "{'goal': 5}");
    assert_fails("playtest test empty", 2, "there are no scenarios in empty");
    assert_fails("playtest test missing.json", 2, "there is no file or folder missing.json");
    assert_fails("playtest test pgi", 2, "did you mean \"pig\"?");
    assert_fails("playtest test pig --name zebra", 2, "no scenario has \"zebra\"");
    shell_result result = shell("playtest test empty kuhn --name BLUFF");
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "1 scenario: 1 passed\n");
}

static void a_copy_s_scenarios_test_the_copy(void **state)
{
    (void)state;
    const char *out = succeed("playtest new mine --from pig");
    succeed(line_after(out, "run its scenarios:"));
    write_json("mine/pack.json", "{'format': 1, 'game': 'pig', 'goal': 101}");
    write_json("mine/patches/short.json", "{'goal': 100}");
    assert_contains(shell("playtest test mine").out, "FAILED the goal: 100 in the bank wins");
    assert_fails("cd mine/scenarios && playtest test rules.json", 1, "1 scenario failed");
    assert_fails("playtest test mine/pack.json", 1, "1 scenario failed");
    assert_fails("playtest test pig --rules mine", 1, "1 scenario failed");
    succeed("playtest test mine --rules pig && playtest test mine --set goal=100");

    succeed("playtest new second --from mine");
    assert_fails("playtest test second", 1, "1 scenario failed");
    succeed("playtest test second --patch second/patches/short.json");
    write_json("second/beside.json", "{'expect': {'seen': {'1.goal': 101}}}");
    assert_string_equal(succeed("playtest test second --name beside"), "1 scenario: 1 passed\n");
}

static void a_fault_in_the_pack_is_told_once(void **state)
{
    (void)state;
    succeed("playtest new mine --from kuhn");
    write_json("mine/pack.json", "{'format': 1, 'game': 'kuhn', 'ante': 2}");
    shell_result result = shell("playtest test mine");
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "mine/pack.json: ante: unknown key");
    assert_contains(result.out, "The same error stops the next 4.");
}

static void names_stay_text_in_junit_and_on_a_terminal(void **state)
{
    (void)state;
    write_json("a&b.json", "{'game': 'pig', 'scenarios': [{'expect': {'to_act': 1}}, {},"
                           " {'name': '<\\'\\u001b\\uffff\\n]]>', 'expect': {'to_act': 2}}]}");
    shell_result result = shell("playtest test 'a&b.json' --junit out/report.xml");
    assert_int_equal(result.status, 2);
    assert_null(strchr(result.out, '\033'));
    const char *xml = read_text("out/report.xml");
    assert_contains(xml,
                    "<testsuite name=\"a&amp;b.json\" tests=\"3\" failures=\"1\" errors=\"1\">");
    assert_contains(xml, "<testcase name=\"a&amp;b 1\" classname=\"a&amp;b.json\"/>");
    assert_contains(xml, "name=\"&lt;&quot;\\u001b\\uffff\\u000a]]&gt;\"");
    assert_contains(xml, "<error message=\"this scenario expects nothing");
    assert_contains(xml, "    expected: 2\n    actual:   1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_status_is_the_worst_and_a_bad_file_hides_nothing),
        scratch_test(finding_no_scenario_is_an_error),
        scratch_test(a_copy_s_scenarios_test_the_copy),
        scratch_test(a_fault_in_the_pack_is_told_once),
        scratch_test(names_stay_text_in_junit_and_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
