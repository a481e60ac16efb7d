#include "analysis/chart.h"
#include "analysis/page.h"
#include "analysis/report.h"
#include "analysis/terminal.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

static pt_text report_of(mock_run run, int games, bool color)
{
    pt_summary *summary = mock_summary(&run, 1, games);
    pt_text text = {0};
    pt_report_add(summary, color, &text);
    pt_summary_destroy(summary);
    assert_false(text.failed);
    return text;
}

/* Returns how many lines there are. */
static int assert_tidy_lines(pt_text *text)
{
    int count = 0;
    pt_text line = {0};
    assert_int_equal(text->bytes[text->length - 1], '\n');
    for (const char *next = pt_text_string(text); *next; next += line.length + 1, count++) {
        pt_text_clear(&line);
        pt_text_add_bytes(&line, next, strcspn(next, "\n"));
        const char *shown = pt_text_string(&line);
        if (pt_terminal_width(shown) > PT_REPORT_WIDTH || strpbrk(shown, "\033\r\t\a") ||
            strstr(shown, "nan") || (line.length > 0 && shown[line.length - 1] == ' '))
            fail_msg("untidy line \"%s\"", shown);
    }
    pt_text_free(&line);
    return count;
}

static void findings_come_first_and_all_fits_two_screens(void **unused)
{
    (void)unused;
    mock_run run = {
        .seats = 4, .unfinished = 0.002, .character_edges = {[MOCK_TROLL] = 1, [MOCK_ELF] = -0.5}};
    pt_text text = report_of(run, 10000, false);
    static const char *const in_order[] = {
        "mock: 10,000 games, 4 players, seed 18446744073709551615\n",
        "Findings, with heuristic agents\n  1. Troll wins ",
        "is fair. See game ",
        "  2. Elf wins ",
        "No difference found by seat",
        "By character",
        "Adjusted",
        "\n  Troll ",
        "▲",
        "\n  Elf ",
        "▼",
        "By seat\n  Seat 1 ",
        "By agent\n  heuristic ",
        "40,000",
        "Match-ups by character",
        "deaths",
        "Wizard 0.",
        "spells cast",
        "no clear gap",
        "Length in rounds",
        "lasts 500.",
        "finished",
        "turn limit",
        "first in game ",
    };
    const char *rest = pt_text_string(&text);
    for (int i = 0; i < PT_COUNT(in_order) && rest; i++) {
        rest = strstr(rest, in_order[i]);
        if (!rest)
            fail_msg("\"%s\" is not in its place in:\n%s", in_order[i], text.bytes);
    }
    assert_in_range(assert_tidy_lines(&text), 40, 70);
    pt_text_free(&text);
}

static bool says(mock_run run, int games, const char *words)
{
    pt_text text = report_of(run, games, false);
    bool found = strstr(pt_text_string(&text), words) != NULL;
    pt_text_free(&text);
    return found;
}

static void figures_that_would_mislead_are_left_out_or_explained(void **unused)
{
    (void)unused;
    mock_run plain = {.seats = 4};
    mock_run endless = {.seats = 4, .unfinished = 1};
    assert_true(says(plain, 100, "Match-ups by character are too uncertain"));
    assert_true(says(plain, 4000, "each is known to within"));
    assert_false(says(endless, 100, "Match-ups"));

    assert_true(says(plain, 100, "Seat balance"));
    assert_false(says(endless, 100, "Seat balance"));
    assert_false(
        says((mock_run){.seats = 2, .agents = {0, 1}, .fixed_seats = true}, 100, "Seat balance"));

    assert_false(says(plain, 100, "cut short"));
    assert_true(says((mock_run){.seats = 4, .unfinished = 0.3}, 100, "cut short"));
}

static void any_run_keeps_within_the_page(void **unused)
{
    (void)unused;
    const char *long_spec = "heuristic:style=aggressive,first_weight=0.125,second_weight=0.25,"
                            "third_weight=0.5,fourth_weight=1";
    const mock_run runs[] = {
        {.seats = 1},
        {.seats = 2, .unfinished = 1, .has_points = true},
        {.seats = 2, .drawn = 1},
        {.seats = 2, .unfinished = 0.99, .has_points = true},
        {.seats = PT_MAX_SEATS, .repeats = true, .seat_edges = {1000}},
        {.seats = 3, .agents = {0, 1, 2}, .fixed_seats = true, .agent_names = {long_spec}},
        {.seats = 4,
         .character_edges = {3, 2, -1},
         .has_points = true,
         .unfinished = 0.2,
         .titles = {"\033[2J\r\n\tEvil\a", long_spec, "魔法使い魔法使い魔法使い"}},
    };
    static const int sizes[] = {1, 2, 3, 30, 1000};
    for (int i = 0; i < PT_COUNT(runs); i++) {
        for (int size = 0; size < PT_COUNT(sizes); size++) {
            pt_text text = report_of(runs[i], sizes[size], false);
            assert_tidy_lines(&text);
            pt_text_free(&text);
        }
    }
}

static void the_fair_mark_lines_up_in_any_script(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 4,
                    .character_edges = {1, -1},
                    .titles = {"魔法使い", "Zoe\u0308", "Тролль", "\U0001F409", "a\tb"}};
    pt_text text = report_of(run, 500, false);
    int marks = 0;
    int column = 0;
    char *rest = NULL;
    pt_text_string(&text);
    for (char *line = strtok_r(text.bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char *mark = strstr(line, marks ? "│" : "╷");
        if (!mark)
            continue;
        *mark = '\0';
        if (marks++ == 0)
            column = pt_terminal_width(line);
        assert_int_equal(pt_terminal_width(line), column);
    }
    assert_int_equal(marks, 1 + MOCK_CHARACTERS + 4 + 1);
    pt_text_free(&text);
}

static void colour_changes_nothing_but_colour(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 4, .character_edges = {1, -0.5}, .has_points = true};
    pt_text plain = report_of(run, 2000, false);
    pt_text coloured = report_of(run, 2000, true);
    assert_true(coloured.length > plain.length);

    pt_text stripped = {0};
    bool inked = false;
    for (const char *next = pt_text_string(&coloured); *next; next++) {
        if (*next == '\033') {
            inked = strncmp(next, "\033[0m", 4) != 0;
            next += strcspn(next, "m");
        } else {
            assert_false(inked && *next == '\n');
            pt_text_add_char(&stripped, *next);
        }
    }
    assert_string_equal(pt_text_string(&stripped), pt_text_string(&plain));
    pt_text_free(&stripped);
    pt_text_free(&coloured);
    pt_text_free(&plain);
}

static void bars_are_to_scale_on_both_sides_of_the_mark(void **unused)
{
    (void)unused;
    static const struct {
        double value;
        const char *bar;
    } cases[] = {
        {0, "    │"}, {0.15625, "██▌ │"}, {0.25, "████│"}, {0.265625, "████│▎"}, {0.5, "████│████"},
    };
    pt_bar_scale scale = pt_bar_scale_for(0.5, 0.25, 9);
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text text = {0};
        pt_chart_add_bar(&text, scale, cases[i].value);
        assert_string_equal(pt_text_string(&text), cases[i].bar);
        pt_text_free(&text);
    }
}

static void a_histogram_shows_even_one_game(void **unused)
{
    (void)unused;
    pt_spread spread = {.bins = {{10, 14, 1200}, {15, 19, 2400}, {20, 24, 0}, {25, 900, 1}},
                        .bin_count = 4,
                        .has_tail = true};
    pt_text text = {0};
    pt_chart_add_histogram(&text, &spread);
    assert_string_equal(pt_text_string(&text), "      ████\n"
                                               "  ▄▄▄▄████\n"
                                               "  ████████    ▁▁▁▁\n"
                                               "  10  15  20  25+\n");
    pt_text_free(&text);
}

static void numbers_get_the_digits_that_suit_them(void **unused)
{
    (void)unused;
    const pt_figure figures[] = {
        pt_figure_count(999),
        pt_figure_count(UINT64_MAX),
        pt_figure_number(-2147483648.0),
        pt_figure_mean((pt_estimate){10.04, 9.876, 10.21}),
    };
    assert_string_equal(figures[0].text, "999");
    assert_string_equal(figures[1].text, "18,446,744,073,709,551,615");
    assert_string_equal(figures[2].text, "-2.15e+09");
    assert_string_equal(figures[3].text, "10.0 (9.9 to 10.2)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_come_first_and_all_fits_two_screens),
        cmocka_unit_test(figures_that_would_mislead_are_left_out_or_explained),
        cmocka_unit_test(any_run_keeps_within_the_page),
        cmocka_unit_test(the_fair_mark_lines_up_in_any_script),
        cmocka_unit_test(colour_changes_nothing_but_colour),
        cmocka_unit_test(bars_are_to_scale_on_both_sides_of_the_mark),
        cmocka_unit_test(a_histogram_shows_even_one_game),
        cmocka_unit_test(numbers_get_the_digits_that_suit_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
