#include "sim/cli/arguments.h"

#include "sim/cli/progress.h"
#include "sim/cli/shell.h"
#include "tests/sim/scratch.h"

static const pt_flag games = {"--games", "N", "", false};
static const pt_flag set = {"--set", "PATH=VALUE", "", true};
static const pt_flag json = {"--json", NULL, "", false};
static const pt_flag *const flags[] = {&games, &set, &json, NULL};
static const pt_command command = {.name = "go", .operand = "a game", .flags = flags};

static pt_arguments parse(const char *const *words, pt_error *error)
{
    pt_arguments arguments = {0};
    pt_arguments_parse(&arguments, &command, (char *const *)words, error);
    return arguments;
}

static void keeps_flags_in_the_order_given(void **state)
{
    (void)state;
    pt_error error = {0};
    pt_arguments arguments =
        parse(PT_WORDS("--set", "a=1", "--json", "--games=2k", "--set=b=-2", "--", "-x"), &error);
    uint64_t count = 0;
    pt_flag_count(&arguments, &games, 1, 2000, &count, &error);
    assert_no_error(&error);
    assert_int_equal(count, 2000);
    assert_string_equal(arguments.operand, "-x");
    assert_int_equal(arguments.count, 4);
    assert_string_equal(arguments.given[0].value, "a=1");
    assert_string_equal(arguments.given[3].value, "b=-2");

    assert_false(pt_flag_count(&arguments, &games, 1, 1999, &count, &error));
    assert_refused_with(&error, "--games: expected a whole number from 1 to 1999, found \"2k\"");
    pt_arguments_free(&arguments);
}

static void a_command_says_how_many_operands_it_takes(void **state)
{
    (void)state;
    const pt_command wide = {.name = "go",
                             .operand = "a game",
                             .operand_is_optional = true,
                             .more_operands = 1,
                             .flags = flags};
    const struct {
        const char *const *words;
        int operands;
        const char *refusal;
    } cases[] = {
        {PT_WORDS("--json"), 0, NULL},
        {PT_WORDS("a", "--json", "b"), 2, NULL},
        {PT_WORDS("a", "b", "c"), 2, "unexpected \"c\""},
        {PT_WORDS("a", ""), 2, "go needs a game"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = {0};
        pt_arguments arguments = {0};
        pt_arguments_parse(&arguments, &wide, (char *const *)cases[i].words, &error);
        if (cases[i].refusal)
            assert_refused_with(&error, cases[i].refusal);
        assert_no_error(&error);
        assert_int_equal(arguments.operand_count, cases[i].operands);
        assert_ptr_equal(arguments.operand, cases[i].operands ? cases[i].words[0] : NULL);
        pt_arguments_free(&arguments);
    }
}

static void assert_words_refused(const char *const *words, const char *part)
{
    pt_error error = {0};
    pt_arguments arguments = parse(words, &error);
    assert_refused_with(&error, part);
    pt_arguments_free(&arguments);
}

static void explains_bad_usage(void **state)
{
    (void)state;
    assert_words_refused(PT_WORDS("g", "--gaems=3"), "did you mean \"--games\"?");
    assert_words_refused(PT_WORDS("g", "-games", "3"), "did you mean \"--games\"?");
    assert_words_refused(PT_WORDS("g", "--games"), "--games needs a value");
    assert_words_refused(PT_WORDS("g", "--games", "--json"), "--games needs a value");
    assert_words_refused(PT_WORDS("g", "--games", ""), "--games needs a value");
    assert_words_refused(PT_WORDS("g", "--games=1", "--games=2"), "--games is given twice");
    assert_words_refused(PT_WORDS("g", "--json=no"), "--json takes no value");
    assert_words_refused(PT_WORDS("g", "100"), "unexpected \"100\"");
    assert_words_refused(PT_WORDS("--json"), "go needs a game");
}

static void quotes_words_for_a_shell(void **state)
{
    (void)state;
    pt_text out = {0};
    for (const char *const *word = PT_WORDS("a.b=1,c", "", "a.*=$x", "it's", "\x1b'\n"); *word;
         word++)
        pt_shell_add(&out, *word);
    pt_shell_add_path(&out, "-out");
    assert_string_equal(keep_text(&out),
                        " a.b=1,c '' 'a.*=$x' 'it'\\''s' $'\\033\\047\\012' ./-out");
}

static const char *progress_line(uint64_t done, uint64_t total, double seconds)
{
    pt_text out = {0};
    pt_progress_add_line(&out, done, total, seconds);
    return keep_text(&out);
}

static void progress_shows_rate_and_time_left(void **state)
{
    (void)state;
    assert_string_equal(progress_line(250, 1000, 2),
                        "[#####---------------] 250/1000  125 games/s  6 s left");
    assert_contains(progress_line(1, 101, 2), "0.50 games/s  3 min 20 s left");
    assert_contains(progress_line(1, 3901, 1), "1 h 5 min left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_flags_in_the_order_given),
        cmocka_unit_test(a_command_says_how_many_operands_it_takes),
        cmocka_unit_test(explains_bad_usage),
        scratch_test(quotes_words_for_a_shell),
        scratch_test(progress_shows_rate_and_time_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
