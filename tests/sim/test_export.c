#include "sim/export/export.h"

#include "sim/cli/match_flags.h"
#include "sim/load/files.h"
#include "tests/sim/scratch.h"

#define MARK "\xef\xbb\xbf"
#define SEATS "'seats': [{'seat': 1, 'win_rate': 0.5}]"

static bool try_csv(const char *summary_text, pt_error *error)
{
    json_t *summary = parse_test_json(summary_text);
    bool written = pt_export_csv("out", summary, error);
    json_decref(summary);
    return written;
}

static void export_csv(const char *summary)
{
    pt_error error = {0};
    try_csv(summary, &error);
    assert_no_error(&error);
}

static void rows_are_flattened_and_gaps_left_empty(void **state)
{
    (void)state;
    export_csv("{'cards': ["
               "{'name': 'a', 'effect': null, 'ci95': null, 'significant': false, 'held': null},"
               "{'name': '龍', 'effect': -0.000025, 'ci95': [-0.5, 0.25], 'significant': true,"
               " 'held': {'games': 7}}]}");
    assert_string_equal(read_text("out/cards.csv"),
                        MARK "name,effect,ci95_low,ci95_high,significant,held_games\r\n"
                             "a,,,,FALSE,\r\n"
                             "龍,-2.5e-05,-0.5,0.25,TRUE,7\r\n");
}

static void text_is_never_a_formula(void **state)
{
    (void)state;
    export_csv("{'notes': ['=1+1', '+a', '-3', '@a', '\\ta', '\\ra', '  =a', '＝a', 'a=b', '',"
               " 'a,\\\"b', 'a;=b', 'a\\nb'], 'seats': [{'=key': -3}]}");
    assert_string_equal(read_text("out/notes.csv"),
                        MARK "text\r\n'=1+1\r\n'+a\r\n'-3\r\n'@a\r\n\"'\ta\"\r\n\"'\ra\"\r\n"
                             "'  =a\r\n'＝a\r\na=b\r\n\r\n\"a,\"\"b\"\r\n\"a;=b\"\r\n\"a\nb\"\r\n");
    assert_string_equal(read_text("out/seats.csv"), MARK "'=key\r\n-3\r\n");
}

static void a_sweep_has_a_row_for_each_point_and_measure(void **state)
{
    (void)state;
    export_csv("{'axes': [{'path': 'gold'}, {'path': 'deal'}], 'points': [{'values': [1, [2]],"
               " 'games': 9, 'measures': [{'subject': 'elf'}, {'subject': 'orc'}]}]}");
    assert_string_equal(read_text("out/points.csv"),
                        MARK "gold,deal,games,subject\r\n1,[2],9,elf\r\n1,[2],9,orc\r\n");
}

static void an_entry_keeps_its_title_beside_those_of_its_changes(void **state)
{
    (void)state;
    export_csv("{'entries': [{'title': 'Axe', 'changes': [{'title': 'Elf', 'delta': -1}]}]}");
    assert_string_equal(read_text("out/entries.csv"),
                        MARK "entry_title,title,delta\r\nAxe,Elf,-1\r\n");
}

static void values_outside_tables_are_in_the_overview(void **state)
{
    (void)state;
    export_csv("{'games': 9, 'ends': {'finished': 9}, 'points': {'mean': 2}, " SEATS "}");
    assert_string_equal(read_text("out/overview.csv"),
                        MARK "name,value\r\ngames,9\r\npoints_mean,2\r\n");
    assert_string_equal(read_text("out/ends.csv"), MARK "name,games\r\nfinished,9\r\n");
}

static void any_category_gets_a_safe_file_of_its_own(void **state)
{
    (void)state;
    export_csv("{'facts': {'../A b': [{'n': 1}], 'a_B': [{'n': 2}], 'роль': [{'n': 3}], '': "
               "[{'n': 4}], 'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz': [{'n': 5}]}}");
    assert_string_equal(read_text("out/facts-a-b.csv"), MARK "n\r\n1\r\n");
    assert_string_equal(read_text("out/facts-a-b-2.csv"), MARK "n\r\n2\r\n");
    assert_string_equal(read_text("out/facts.csv"), MARK "n\r\n3\r\n");
    assert_string_equal(read_text("out/facts-2.csv"), MARK "n\r\n4\r\n");
    assert_true(pt_file_exists("out/facts-abcdefghijklmnopqrstuvwxyzabcdefghijklmno.csv"));
    assert_contains(read_text("out/tables.csv"), ",1,facts роль\r\n");
}

static void an_earlier_export_is_replaced_and_other_files_are_kept(void **state)
{
    (void)state;
    export_csv("{" SEATS ", 'cards': [{'n': 1}], 'unused': [{'n': 1}]}");
    write_text("out/mine.csv", "mine");
    write_text("out/unused.csv", "edited");
    export_csv("{'seats': [{'seat': 2}]}");
    assert_string_equal(read_text("out/seats.csv"), MARK "seat\r\n2\r\n");
    assert_false(pt_file_exists("out/cards.csv"));
    assert_string_equal(read_text("out/mine.csv"), "mine");
    assert_string_equal(read_text("out/unused.csv"), "edited");
}

static void a_file_in_the_way_stops_the_export_before_it_writes(void **state)
{
    (void)state;
    pt_error error = {0};
    export_csv("{" SEATS "}");
    write_text("out/seats.csv", "edited");
    assert_false(try_csv("{'games': 1, " SEATS "}", &error));
    assert_refused_with(&error, "out/seats.csv is in the way");
    assert_string_equal(read_text("out/seats.csv"), "edited");
    assert_false(pt_file_exists("out/overview.csv"));

    write_text("out/tables.csv", "mine");
    assert_false(try_csv("{'games': 1}", &error));
    assert_refused_with(&error, "out/tables.csv is in the way");
}

static bool try_page(const char *summary_text, const char *replay, pt_error *error)
{
    json_t *summary = parse_test_json(summary_text);
    bool written = pt_export_page("out", summary, " playtest run", replay, error);
    json_decref(summary);
    return written;
}

static void a_page_replaces_only_a_page(void **state)
{
    (void)state;
    pt_error error = {0};
    assert_true(try_page("{'game': 'first'}", NULL, &error));
    assert_true(try_page("{'game': 'second'}", NULL, &error));
    assert_contains(read_text("out/report.html"), "<h1>second</h1>");
    write_text("out/report.html", "mine");
    assert_false(try_page("{'game': 'third'}", NULL, &error));
    assert_refused_with(&error, "out/report.html is in the way");
    assert_string_equal(read_text("out/report.html"), "mine");
}

static void markup_and_markers_stay_text(void **state)
{
    (void)state;
    pt_error error = {0};
    assert_true(try_page("{'game': '</script>{{title}}', 'findings': [{'text': '<!--&', "
                         "'game': 3, 'size': -0.052}]}",
                         "replay \"x\"", &error));
    const char *page = read_text("out/report.html");
    assert_contains(page, "<h1>&#60;/script&#62;{{title}}</h1>");
    assert_contains(page, "\"game\":\"\\u003c/script>{{title}}\"");
    assert_contains(page, "<code>replay &#34;x&#34; --game 3</code>");
    assert_contains(page, "−5.2</b>");
    assert_null(strstr(page, "<!--"));
}

static void assert_command(char *const *words, const char *expected)
{
    static const pt_flag *const flags[] = {PT_MATCH_FLAGS, NULL};
    const pt_command command = {
        .name = "diff", .operand = "a game", .more_operands = 1, .flags = flags};
    pt_arguments arguments = {.program = "playtest"};
    pt_error error = {0};
    pt_text text = {0};
    assert_true(pt_arguments_parse(&arguments, &command, words, &error));
    pt_export_add_command(&text, &arguments, command.name, 7);
    assert_string_equal(keep_text(&text), expected);
    pt_arguments_free(&arguments);
}

static void the_command_is_quoted_and_has_its_seed(void **state)
{
    (void)state;
    assert_command((char *const *)PT_WORDS("old", "my game", "--set=a.*=1", "--fixed-seats"),
                   " playtest diff old 'my game' --set 'a.*=1' --fixed-seats --seed 7");
    assert_command((char *const *)PT_WORDS("pig", "--seed", "1k"), " playtest diff pig --seed 1k");
}

static void a_long_seed_keeps_its_digits(void **state)
{
    (void)state;
    export_csv("{'seed': '18446744073709551615'}");
    assert_contains(read_text("out/overview.csv"), "seed,'18446744073709551615\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(rows_are_flattened_and_gaps_left_empty),
        scratch_test(text_is_never_a_formula),
        scratch_test(a_long_seed_keeps_its_digits),
        scratch_test(a_sweep_has_a_row_for_each_point_and_measure),
        scratch_test(an_entry_keeps_its_title_beside_those_of_its_changes),
        scratch_test(values_outside_tables_are_in_the_overview),
        scratch_test(any_category_gets_a_safe_file_of_its_own),
        scratch_test(an_earlier_export_is_replaced_and_other_files_are_kept),
        scratch_test(a_file_in_the_way_stops_the_export_before_it_writes),
        scratch_test(a_page_replaces_only_a_page),
        scratch_test(markup_and_markers_stay_text),
        scratch_test(the_command_is_quoted_and_has_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
