#include "analysis/terminal.h"
#include "tests/support/testing.h"

/* Holds that `text` is just `expected`, and frees it. */
static void assert_text(pt_text *text, const char *expected)
{
    assert_string_equal(pt_text_string(text), expected);
    pt_text_free(text);
}

static void what_could_steer_a_terminal_is_spelt_out(void **unused)
{
    (void)unused;
    static const char override[] = {'\xe2', '\x80', '\xae', 'x', '\0'};
    static const char *const cases[][2] = {
        {"Zoë 魔法 100%s", "Zoë 魔法 100%s"},
        {"\033]0;title\a", "\\x1b]0;title\\x07"},
        {"a\r\n\tb\177", "a\\x0d\\x0a\\x09b\\x7f"},
        {"\xc2\x9bJ", "\\u009bJ"},
        {override, "\\u202ex"},
        {"\x9bJ\xc0\x9b\xe9\xad", "\\x9bJ\\xc0\\x9b\\xe9\\xad"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text text = {0};
        pt_terminal_add(&text, cases[i][0]);
        assert_text(&text, cases[i][1]);
    }
}

static void widths_are_in_columns(void **unused)
{
    (void)unused;
    assert_int_equal(pt_terminal_width(""), 0);
    assert_int_equal(pt_terminal_width("Волшебник"), 9);
    assert_int_equal(pt_terminal_width("魔法使い"), 8);
    assert_int_equal(pt_terminal_width("마법사"), 6);
    assert_int_equal(pt_terminal_width("Zoe\u0308"), 3);
    assert_int_equal(pt_terminal_width("\U0001F409"), 2);
    assert_int_equal(pt_terminal_width("a\033"), 5);
}

static void cells_are_padded_or_cut_between_characters(void **unused)
{
    (void)unused;
    static const struct {
        const char *text;
        int width;
        const char *shown;
    } cases[] = {
        {"Elf", 5, "Elf  "},       {"Troll", 5, "Troll"},  {"Wizard", 5, "Wiza…"},
        {"魔法使い", 6, "魔法… "}, {"ab\033", 5, "ab…  "}, {"Zoe\u0308", 3, "Zoe\u0308"},
        {"Elf", 1, "…"},           {"Elf", 0, ""},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text text = {0};
        pt_terminal_add_cell(&text, cases[i].text, cases[i].width);
        assert_text(&text, cases[i].shown);
    }
}

static void lines_break_at_spaces_or_within_long_words(void **unused)
{
    (void)unused;
    static const struct {
        const char *text;
        int width;
        const char *shown;
    } cases[] = {
        {"one two three four", 9, "one two\n  three\n  four\n"},
        {"abcdefgh", 5, "abc\n  def\n  gh\n"},
        {"魔法使い", 7, "魔法\n  使い\n"},
        {"魔法", 2, "魔\n  法\n"},
        {"", 9, "\n"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text text = {0};
        pt_terminal_add_wrapped(&text, cases[i].text, 2, cases[i].width);
        assert_text(&text, cases[i].shown);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_could_steer_a_terminal_is_spelt_out),
        cmocka_unit_test(widths_are_in_columns),
        cmocka_unit_test(cells_are_padded_or_cut_between_characters),
        cmocka_unit_test(lines_break_at_spaces_or_within_long_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
