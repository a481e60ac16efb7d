#include "agents/options.h"
#include "agents/random.h"
#include "tests/support/testing.h"

static const char *const styles[] = {"calm", "bold", "wild", NULL};

static const pt_option option_list[] = {
    {.name = "style", .words = styles, .fallback = 1},
    {.name = "depth", .low = 1, .high = 5000000, .whole = true, .fallback = 3},
    {.name = "greed", .low = -1, .high = 2.5, .fallback = 0.5},
};

static const pt_agent_type bot = {
    .name = "bot", .options = option_list, .option_count = PT_COUNT(option_list)};

static pt_options parsed(const char *text)
{
    pt_options options;
    pt_error error = {0};
    bool valid = pt_options_parse(&bot, text, &options, &error);
    assert_no_error(&error);
    assert_true(valid);
    return options;
}

static void what_is_not_given_takes_its_fallback(void **unused)
{
    (void)unused;
    pt_options options = parsed("greed=2");
    assert_memory_equal(options.values, ((double[]){1, 3, 2}), 3 * sizeof(double));
    assert_memory_equal(options.given, ((bool[]){false, false, true}), 3 * sizeof(bool));
}

static void every_spelling_has_one_spec_that_parses_back(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {NULL, "bot"},
        {"", "bot"},
        {"greed=.10, Style = WILD", "bot:style=wild,greed=0.1"},
        {"depth=3.0", "bot:depth=3"},
        {"depth=10k", "bot:depth=10000"},
        {"depth=1.1K", "bot:depth=1100"},
        {"depth=5M", "bot:depth=5000000"},
        {"depth=1e6", "bot:depth=1000000"},
        {"depth=10_000", "bot:depth=10000"},
        {"greed=-0", "bot:greed=0"},
        {"greed=-1", "bot:greed=-1"},
        {"greed=0.0000001", "bot:greed=1e-07"},
        {"greed=0.30000000000000004", "bot:greed=0.30000000000000004"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_options options = parsed(cases[i][0]);
        pt_text spec = {0};
        pt_options_add_spec(&bot, &options, &spec);
        assert_string_equal(pt_text_string(&spec), cases[i][1]);

        const char *colon = strchr(cases[i][1], ':');
        pt_options again = parsed(colon ? colon + 1 : NULL);
        assert_memory_equal(again.values, options.values, sizeof options.values);
        pt_text_free(&spec);
    }
}

static void mistakes_are_named_with_what_would_be_right(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"dpeth=2", "agent bot: unknown option \"dpeth\"; did you mean \"depth\"?"},
        {"x=2", "agent bot: unknown option \"x\"; choose from style, depth, greed"},
        {"bold", "agent bot: unknown option \"bold\"; did you mean \"style=bold\"?"},
        {"style=blod", "agent bot: unknown style \"blod\"; did you mean \"bold\"?"},
        {"depth=2,DEPTH=2", "agent bot: depth is given twice"},
        {"depth=2,", "agent bot: an option has no name; write key=value,key=value"},
        {"=2", "agent bot: an option has no name; write key=value,key=value"},
        {"style",
         "agent bot: style needs a value: write style=VALUE, where VALUE is calm, bold or wild"},
        {"greed=3", "agent bot: greed must be a number from -1 to 2.5, not \"3\""},
        {"depth=1.5", "agent bot: depth must be a whole number from 1 to 5000000, not \"1.5\""},
    };
    pt_options options;
    pt_error error = {0};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        assert_false(pt_options_parse(&bot, cases[i][0], &options, &error));
        assert_refused(&error, "", cases[i][1]);
    }
    assert_false(pt_options_parse(&pt_random_agent, "depth=1", &options, &error));
    assert_refused(&error, "", "agent random: it takes no options, but got \"depth\"");
}

static void what_is_not_a_number_in_range_is_refused(void **unused)
{
    (void)unused;
    static const char *const cases[] = {
        "depth=-5",
        "depth=0",
        "depth=10x",
        "depth=0x10",
        "depth=nan",
        "depth=inf",
        "depth=k",
        "depth=1e999",
        "depth=_1",
        "depth=1_",
        "depth=1 0",
        "depth=1=2",
        "depth=1e",
        "greed=.",
        "depth=1111111111111111111111111111111111111111111111111111111111111111111111k",
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_options options;
        pt_error error = {0};
        assert_false(pt_options_parse(&bot, cases[i], &options, &error));
        assert_non_null(strstr(error.message, "must be a"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_given_takes_its_fallback),
        cmocka_unit_test(every_spelling_has_one_spec_that_parses_back),
        cmocka_unit_test(mistakes_are_named_with_what_would_be_right),
        cmocka_unit_test(what_is_not_a_number_in_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
