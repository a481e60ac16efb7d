#include "sim/log/record.h"

#include "sim/log/choices.h"
#include "sim/log/labels.h"
#include "sim/log/manifest.h"
#include "sim/log/write.h"
#include "tests/sim/toy_match.h"

static void writes_numbers_that_jansson_reads_back(void **state)
{
    (void)state;
    static const int64_t values[] = {0, 9, 10, -1, -10, 99, 100, 1234567, INT64_MAX, INT64_MIN};
    for (int i = 0; i < PT_COUNT(values); i++) {
        pt_text text = {0};
        pt_write_int(&text, values[i]);
        assert_true(json_integer_value(parse_strict(keep_text(&text))) == values[i]);
    }
}

static const char *quoted(const char *string)
{
    pt_text text = {0};
    pt_write_string(&text, string);
    return keep_text(&text);
}

static void writes_strings_that_jansson_reads_back(void **state)
{
    (void)state;
    pt_text all = {0};
    for (uint32_t character = 1; character < 0x11000; character++) {
        if (character < 0xd800 || character > 0xdfff)
            pt_utf8_add(&all, character);
    }
    const char *string = keep_text(&all);
    assert_true(strcmp(json_string_value(parse_strict(quoted(string))), string) == 0);
    assert_string_equal(quoted("\x1b[\x7f\xc2\x9b\xe2\x80\xa8"),
                        "\"\\u001b[\\u007f\\u009b\\u2028\"");
    assert_string_equal(quoted("x\xffy"), "\"x\xef\xbf\xbdy\"");
}

static void spells_choices_as_varints(void **state)
{
    (void)state;
    /* 1000 is 8 + 31 * 32, and the largest id is six times 31 and then 3. */
    static const pt_action ids[] = {0, 31, 32, 1000, 1023, 1024, UINT32_MAX};
    pt_text text = {0};
    for (int i = 0; i < PT_COUNT(ids); i++)
        pt_choices_add(&text, ids[i]);
    const char *cursor = keep_text(&text);
    assert_string_equal(cursor, "AfgBof_fggB______D");
    pt_action action;
    for (int i = 0; i < PT_COUNT(ids); i++) {
        assert_true(pt_choices_next(&cursor, &action));
        assert_int_equal(action, ids[i]);
    }
    for (const char *const *bad = PT_WORDS("", "g", "!", "______E", "gggggggA"); *bad; bad++) {
        cursor = *bad;
        assert_false(pt_choices_next(&cursor, &action));
        assert_int_equal(pt_choices_read(&cursor, &action, 1), 0);
        assert_ptr_equal(cursor, *bad);
    }
}

static void spells_and_reads_many_choices_as_it_does_each(void **state)
{
    (void)state;
    enum { COUNT = 5000, ROOM = 7 };
    static pt_action ids[COUNT];
    static pt_spellings known;
    pt_rng rng = pt_rng_seeded(3, 3);
    pt_text each = {0};
    for (int i = 0; i < COUNT; i++) {
        ids[i] = pt_rng_next(&rng) >> (i % 32);
        pt_choices_add(&each, ids[i]);
    }
    pt_text all = {0};
    pt_choices_add_all(&all, ids, COUNT, &known);
    assert_string_equal(pt_text_string(&all), pt_text_string(&each));

    pt_text_add(&all, "gg!A");
    const char *cursor = pt_text_string(&all);
    for (int done = 0; done < COUNT; done += ROOM) {
        pt_action read[ROOM];
        int count = pt_choices_read(&cursor, read, ROOM);
        assert_int_equal(count, pt_min(ROOM, COUNT - done));
        assert_memory_equal(read, ids + done, (size_t)count * sizeof *read);
    }
    assert_string_equal(cursor, "gg!A");
    pt_text_free(&each);
    pt_text_free(&all);
}

static void names_the_group_only_where_two_share_an_id(void **state)
{
    (void)state;
    const pt_deck decks[] = {{.name = "loot"}, {.name = "shop"}};
    const pt_name names[] = {{"", "", ""},           {"axe", "", "loot"},   {"inn", "", "spaces"},
                             {"inn", "", "loot"},    {"axe", "", "shop"},   {"Pay", "", "options"},
                             {"pay", "", "options"}, {"pay", "", "options"}};
    pt_rules rules = {.names = names, .name_count = 8, .decks = decks, .deck_count = 2};
    const char *const *expected = PT_WORDS("", "loot.axe", "spaces.inn", "inn", "shop.axe", "Pay",
                                           "options.pay", "options.pay#7");
    pt_labels labels = {0};
    assert_true(pt_labels_make(&labels, &rules, &(pt_error){0}));
    for (int name = 1; name < rules.name_count; name++) {
        assert_string_equal(pt_text_string(&labels.quoted[name]), quoted(expected[name]));
        assert_int_equal(pt_labels_find(&labels, expected[name]), name);
    }
    assert_int_equal(pt_labels_find_folded(&labels, "Shop.AXE"), 4);
    assert_int_equal(pt_labels_find(&labels, "axe"), 0);
    pt_labels_free(&labels);
}

static json_t *first_record(const pt_match *match, pt_log_level log)
{
    return parse_strict(run_batch((pt_batch){.match = match, .games = 1, .log = log}).records);
}

static void records_a_game_whose_course_is_known(void **state)
{
    (void)state;
    /* All start at the goal and wait, so three seats share the win after one round. */
    pt_match match = toy_match("toy",
                               "'goal': 2, 'roles': {'ant': {'lead': 2}, 'bee': {'lead': 2}, 'cat':"
                               " {'lead': 2}, 'dog': {'lead': 2}, 'elk': {'lead': 2}}",
                               PT_WORDS("idle", "idle", "idle"));
    json_t *record = first_record(&match, PT_LOG_MOVES);
    json_t *facts = json_object_get(record, "facts");
    assert_int_equal(json_array_size(json_object_get(facts, "role")), 3);
    assert_int_equal(json_array_size(json_object_get(record, "checksums")), 1);
    json_object_del(facts, "role");
    json_object_del(record, "checksums");
    assert_int_equal(json_object_del(record, "seal"), 0);
    assert_json_is(
        record,
        "{'game': 1, 'deal': 1, 'agents': ['idle', 'idle', 'idle'], 'end': "
        "'finished', 'wins': [0.333333, 0.333333, 0.333333], 'scores': [2, 2, 2],"
        "'rounds': 1, 'turns': 3, 'steps': 3, 'decisions': 3, 'options': 9, 'facts': "
        "{'stumbles': [0, 0, 0]}, 'where': {'stumbles': {}}, 'held': [[], [], []], 'draws': [], "
        "'choices': 'DDD'}");
    pt_match_free(&match);
}

static json_int_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static bool is_event(const json_t *item, const char *name)
{
    const char *event = json_string_value(json_object_get(item, "event"));
    return event && strcmp(event, name) == 0;
}

static void events_agree_with_the_draws_and_name_their_audience(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "'goal': 400", PT_WORDS("random", "random"));
    json_t *record = first_record(&match, PT_LOG_EVENTS);
    json_t *draws = json_array();
    json_int_t round = 0;
    json_int_t actions = 0;
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(record, "events"), index, item) {
        bool first_seat = number_at(item, "seat") == 1;
        json_t *audience = json_object_get(item, "audience");
        actions += json_object_get(item, "action") != NULL;
        assert_true(json_is_string(json_object_get(item, "text")));
        assert_int_equal(json_is_true(json_object_get(item, "stand_in")),
                         is_event(item, "draw_hidden"));
        if (is_event(item, "turn"))
            round = number_at(json_object_get(item, "values"), "round");
        if (is_event(item, "draw")) {
            assert_json_is(audience, first_seat ? "[1]" : "[2]");
            json_array_append_new(draws, json_pack("[OOI]", json_object_get(item, "seat"),
                                                   json_object_get(item, "subject"), round));
        } else if (is_event(item, "draw_hidden")) {
            assert_json_is(audience, first_seat ? "[2]" : "[1]");
        } else {
            assert_null(audience);
        }
    }
    assert_true(json_array_size(draws) > 10);
    assert_true(json_equal(draws, json_object_get(record, "draws")));
    assert_int_equal(actions, number_at(record, "steps"));
    assert_int_equal(json_array_size(json_object_get(record, "checksums")),
                     (number_at(record, "decisions") + 127) / 128);
    json_decref(draws);
    pt_match_free(&match);
}

static void write_manifest(const pt_match *match, uint64_t games)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_manifest_print(match, &(pt_run_plan){.games = games, .log = PT_LOG_MOVES},
                      parse_strict("[]"), &text, &error);
    assert_no_error(&error);
    write_text("run/run.json", keep_text(&text));
}

static void the_summary_follows_from_the_two_files(void **state)
{
    (void)state;
    pt_match played = toy_match("faulty", "'goal': 20", PT_WORDS("greedy", "random", "random"));
    played.max_turns = 21;
    played.seed = UINT64_MAX;
    batch_output output =
        run_batch((pt_batch){.match = &played, .games = 600, .log = PT_LOG_MOVES});
    for (const char *const *kind = PT_WORDS("turn_limit", "rules_error", "0.5"); *kind; kind++)
        assert_contains(output.records, *kind);
    write_manifest(&played, 600);
    write_text("run/games.jsonl", output.records);
    pt_match_free(&played);

    pt_error error = {0};
    pt_match match = {0};
    pt_run_plan plan;
    pt_manifest_read("run", toy_catalogue, &match, &plan, &error);
    assert_no_error(&error);
    assert_int_equal(plan.games, 600);

    pt_tally *tally = pt_tally_create(match.rules, match.lineup.agent_count);
    pt_lines lines;
    pt_record record = {0};
    pt_lines_open(&lines, "run/games.jsonl", &error);
    while (pt_lines_next(&lines, &error) && pt_record_read(&record, &lines, &match, &error))
        pt_tally_add(tally, &record.result);
    assert_no_error(&error);
    assert_string_equal(summary_of(&match, tally), output.summary);
    pt_record_free(&record);
    pt_lines_close(&lines);
    pt_tally_destroy(tally);
    pt_match_free(&match);
}

static void assert_lines(const char *bytes, size_t size, const char *expected)
{
    write_bytes("lines", bytes, size);
    pt_error error = {0};
    pt_text all = {0};
    pt_lines lines;
    pt_lines_open(&lines, "lines", &error);
    while (pt_lines_next(&lines, &error))
        pt_text_printf(&all, "%lld:%s;", lines.number, pt_text_string(&lines.line));
    pt_lines_close(&lines);
    assert_no_error(&error);
    assert_true(strcmp(keep_text(&all), expected) == 0);
}

static void reads_lines_as_editors_save_them(void **state)
{
    (void)state;
    assert_lines("", 0, "");
    assert_lines("x\r// note\ry\r", 12, "1:x;3:y;");
    assert_lines("\xef\xbb\xbfx\r\n \r\ny", 10, "1:x;3:y;");
    /* U+010A has a byte that looks like a newline. */
    assert_lines("\xff\xfe\x0a\x01\r\0\n\0y\0", 10, "1:\xc4\x8a;2:y;");

    pt_text file = {0};
    pt_text expected = {0};
    for (int line = 1; line <= 4; line++) {
        pt_text_printf(&file, "%*d\n", line * 200000, line);
        pt_text_printf(&expected, "%d:%*d;", line, line * 200000, line);
    }
    const char *text = keep_text(&file);
    assert_lines(text, strlen(text), keep_text(&expected));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(writes_numbers_that_jansson_reads_back),
        scratch_test(writes_strings_that_jansson_reads_back),
        scratch_test(spells_choices_as_varints),
        scratch_test(spells_and_reads_many_choices_as_it_does_each),
        scratch_test(names_the_group_only_where_two_share_an_id),
        scratch_test(records_a_game_whose_course_is_known),
        scratch_test(events_agree_with_the_draws_and_name_their_audience),
        scratch_test(the_summary_follows_from_the_two_files),
        scratch_test(reads_lines_as_editors_save_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
