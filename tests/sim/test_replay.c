#include "sim/replay/replay.h"

#include "engine/path.h"
#include "sim/replay/story.h"
#include "tests/sim/toy_match.h"

static pt_error verify_from_file(const pt_match *match, uint64_t game)
{
    pt_error error = {0};
    pt_lines lines;
    pt_record record = {0};
    pt_table *table = pt_table_create(match, &error);
    if (pt_lines_open(&lines, "games.jsonl", &error) &&
        pt_record_find(&record, &lines, match, game, &error) &&
        !pt_replay_verify(table, &record, &error))
        pt_error_place(&error, "differs");
    pt_record_free(&record);
    pt_lines_close(&lines);
    pt_table_destroy(table);
    return error;
}

static const char *log_of(const pt_match *match, uint64_t games, pt_log_level log)
{
    return run_batch((pt_batch){.match = match, .games = games, .log = log}).records;
}

static void every_kind_of_ending_replays_without_agents(void **state)
{
    (void)state;
    pt_match match = toy_match("faulty", "'goal': 25", PT_WORDS("greedy", "random"));
    match.max_turns = 14;
    match.max_actions = 15;
    const char *log = log_of(&match, 100, PT_LOG_EVENTS);
    for (int end = 0; end <= PT_END_RULES_ERROR; end++)
        assert_contains(log, pt_end_names[end]);
    write_text("games.jsonl", log);
    match.lineup.agents[0].type = match.lineup.agents[1].type = NULL;
    for (uint64_t game = 1; game <= 100; game++) {
        pt_error error = verify_from_file(&match, game);
        assert_no_error(&error);
    }
    pt_error error = verify_from_file(&match, 101);
    assert_refused_with(&error, "games.jsonl has no game 101; it holds 100 games");
    pt_match_free(&match);
}

/* Logs game 1 with the value at `path` replaced, and with its keys in another order. */
static pt_error verify_edited(const pt_match *match, const char *path, const char *value)
{
    pt_error error = {0};
    json_t *record = parse_strict(log_of(match, 1, PT_LOG_EVENTS));
    json_t *replacement = parse_test_json(value);
    pt_path_set(record, path, replacement, &error);
    json_decref(replacement);
    assert_no_error(&error);
    assert_int_equal(json_dump_file(record, "games.jsonl", JSON_SORT_KEYS), 0);
    return verify_from_file(match, 1);
}

static void assert_differs(pt_error error, const char *part)
{
    assert_contains(error.message, part);
    assert_int_equal(error.status, PT_CHECK_FAILED);
}

static void names_the_first_difference(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "'turn_limit': 300", PT_WORDS("idle", "idle"));
    pt_error error = verify_edited(&match, "my_note", "'kept'");
    assert_no_error(&error);
    assert_differs(verify_edited(&match, "checksums.2", "'0'"),
                   "at choice 257, in round 129, the position does not match the log's checksum; "
                   "it did at choice 129");
    assert_differs(verify_edited(&match, "checksums.3", "'0'"), "checksums.3: the log has \"0\"");
    assert_differs(verify_edited(&match, "wins.2", "1"), "wins.2: the log has 1, and the replay 0");
    assert_differs(verify_edited(&match, "facts.stumbles.1", "4"), "facts.stumbles.1: ");
    assert_differs(verify_edited(&match, "draws", "[[1, 'hop', 1]]"), "and the replay nothing");
    assert_differs(verify_edited(&match, "events.2.text", "'x'"), "events.2.text: ");

    write_text("games.jsonl", log_of(&match, 1, PT_LOG_MOVES));
    match.max_turns = 301;
    assert_differs(verify_from_file(&match, 1), "at choice 301, in round 151, the log has ended");
    match.max_turns = 299;
    assert_differs(verify_from_file(&match, 1), "the game has ended and the log has not");
    match.max_turns = 3;
    assert_differs(verify_edited(&match, "choices", "'DofD'"),
                   "at choice 2, in round 1, the log's action 1000 is not legal for seat 2");
    pt_match_free(&match);
}

static void refuses_a_damaged_record_by_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *path, *value, *message;
    } cases[] = {
        {"choices", "'DD!'", "games.jsonl:1: choices: choice 3 is damaged"},
        {"choices", "'DD'", "choices: there are 2, but \"decisions\" is 3"},
        {"wins", "[0]", "wins: expected a list with a value for each of 2 seats"},
        {"wins.1", "2", "wins.1: expected a share of the win"},
        {"agents.2", "'me'", "agents.2: \"me\" is not one of this run's agents"},
        {"facts.role.1", "'antt'", "did you mean \"ant\"?"},
        {"end", "'won'", "end: unknown value"},
        {"deal", "null", "deal: missing"},
    };
    pt_match match = toy_match("toy", "'turn_limit': 3", PT_WORDS("idle", "idle"));
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = verify_edited(&match, cases[i].path, cases[i].value);
        assert_refused_with(&error, cases[i].message);
    }

    const char *log = log_of(&match, 3, PT_LOG_MOVES);
    write_bytes("games.jsonl", log, strlen(log) - 30);
    pt_error error = verify_from_file(&match, 2);
    assert_no_error(&error);
    error = verify_from_file(&match, 3);
    assert_refused_with(&error, "games.jsonl:3: ");
    pt_match_free(&match);
}

/* Seat 1 draws and seat 2 waits, in a race that seat 1 has won from the start. */
static const char *short_story(const pt_name *names, bool color)
{
    pt_match match = toy_match(
        "toy", "'first_seat_lead': 30, 'cards': {'hop': {'copies': 0}, 'leap': {'copies': 0}}",
        PT_WORDS("idle", "random"));
    match.rules->names = names;
    pt_error error = {0};
    pt_table *table = pt_table_create(&match, &error);
    pt_story story;
    pt_text out = {0};
    pt_story_begin(&story, table, color);
    pt_record record = {.result.game = 1, .deal = 1, .choices = "CD"};
    pt_story_end(&story, pt_replay_play(table, &record, &error), &out);
    assert_no_error(&error);
    pt_table_destroy(table);
    pt_match_free(&match);
    return keep_text(&out);
}

static void tells_a_story_with_no_stand_ins_and_no_raw_text(void **state)
{
    (void)state;
    pt_name names[10];
    for (int i = 0; i < PT_COUNT(names); i++)
        names[i] = (pt_name){"id", i == 9 ? "Dash\x1b[2J" : "Ant", ""};
    assert_string_equal(short_story(names, false), "toy, seed 7, game 1\n"
                                                   "  Seat 1 is played by idle.\n"
                                                   "  Seat 2 is played by random.\n"
                                                   "\n"
                                                   "Round 1: Ant (1)\n"
                                                   "  [1] > Ant (1): draw\n"
                                                   "  Ant (1) draws Dash\\x1b[2J.\n"
                                                   "\n"
                                                   "Round 1: Ant (2) [after step 1]\n"
                                                   "  [2] > Ant (2): wait\n"
                                                   "\n"
                                                   "Ant (1) wins in round 1.\n"
                                                   "  Seat 1: score 30, role Ant, stumbles 0\n"
                                                   "  Seat 2: score 0, role Ant, stumbles 0\n");
    assert_contains(short_story(names, true), "\033[1mRound 1: Ant (1)\033[0m\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_kind_of_ending_replays_without_agents),
        scratch_test(names_the_first_difference),
        scratch_test(refuses_a_damaged_record_by_its_line),
        scratch_test(tells_a_story_with_no_stand_ins_and_no_raw_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
