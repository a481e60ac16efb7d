/* A game's result is the same from the table, from either reader of its record, and from a replay.
 */
#include "sim/log/record.h"

#include "engine/path.h"
#include "sim/replay/replay.h"
#include "tests/engine/talisman/pack.h"
#include "tests/sim/same_result.h"
#include "tests/sim/toy_match.h"

static pt_match talisman_match(void)
{
    pt_error error = {0};
    pt_match match = {.seed = 7};
    const pt_catalogue_entry *entry = pt_find_game(pt_catalogue, "talisman", &error);
    for (int seat = 0; seat < 3; seat++)
        pt_lineup_add(&match.lineup, entry, "heuristic", &error);
    json_t *pack = talisman_pack();
    pt_pack_adopt(&match.pack, pack, "the test", &error);
    json_decref(pack);
    pt_match_compile(&match, entry->game, 3, &error);
    assert_no_error(&error);
    return match;
}

/* Its games end in all ways that need no bot, with sole and shared wins. */
static pt_match varied_match(void)
{
    pt_match match = toy_match("faulty", "'goal': 20", PT_WORDS("greedy", "random", "random"));
    match.max_turns = 21;
    return match;
}

static pt_table *play(pt_table *table, uint64_t game)
{
    pt_table_start(table, game, game);
    pt_table_play(table, NULL);
    return table;
}

static pt_table *open_table(const pt_match *match)
{
    pt_table *table = pt_table_create(match, &(pt_error){0});
    assert_non_null(table);
    return table;
}

static const char *line_of(const pt_match *match, uint64_t game, pt_log_level log)
{
    return run_batch(
               (pt_batch){.match = match, .first_game = game, .games = 1, .threads = 1, .log = log})
        .records;
}

static pt_error parse(pt_record *record, const char *line, const pt_match *match)
{
    pt_error error = {0};
    pt_record_parse(record, line, strlen(line), match, "games.jsonl", 5, &error);
    return error;
}

static void parse_well(pt_record *record, const char *line, const pt_match *match)
{
    pt_error error = parse(record, line, match);
    assert_no_error(&error);
}

/* A space in front is enough to turn the quick reader away. */
static const char *untidy(const char *line)
{
    pt_text text = {0};
    pt_text_printf(&text, " %s", line);
    return keep_text(&text);
}

static void assert_records_agree(pt_match match, uint64_t games)
{
    match.metrics = true;
    pt_table *table = open_table(&match);
    pt_record record = {0};
    for (uint64_t game = 1; game <= games; game++) {
        const pt_result *played = &play(table, game)->result;
        assert_non_null(played->pace);
        const char *line = line_of(&match, game, game % 4 ? PT_LOG_MOVES : PT_LOG_EVENTS);
        parse_well(&record, line, &match);
        assert_same_result(match.rules, &record.result, played);
        assert_int_equal(record.json != NULL, played->outcome.fault != NULL);
        parse_well(&record, untidy(line), &match);
        assert_same_result(match.rules, &record.result, played);
        assert_non_null(record.json);
    }
    pt_record_free(&record);
    pt_table_destroy(table);
    pt_match_free(&match);
}

static void both_readers_give_what_a_table_without_a_log_has(void **state)
{
    (void)state;
    assert_records_agree(varied_match(), 200);
    assert_records_agree(talisman_match(), 5);
}

static void assert_replays_give_pace(pt_match match, uint64_t games)
{
    pt_match measured = match;
    measured.metrics = true;
    pt_table *table = open_table(&measured);
    pt_record record = {0};
    for (uint64_t game = 1; game <= games; game++) {
        pt_error error = {0};
        parse_well(&record, line_of(&match, game, PT_LOG_MOVES), &match);
        assert_null(record.result.pace);
        pt_replay_pace(table, &record, &error);
        assert_no_error(&error);
        assert_same_result(match.rules, &record.result, &play(table, game)->result);
    }
    record.result.pace = NULL;
    record.result.hash++;
    pt_error error = {0};
    assert_false(pt_replay_pace(table, &record, &error));
    assert_contains(error.message, "does not end as the log says");
    pt_record_free(&record);
    pt_table_destroy(table);
    pt_match_free(&match);
}

static void a_replay_measures_the_pace_that_the_run_would_have(void **state)
{
    (void)state;
    assert_replays_give_pace(varied_match(), 100);
    assert_replays_give_pace(talisman_match(), 3);
}

static void the_table_measures_a_game_whose_course_is_known(void **state)
{
    (void)state;
    /* Seat 1 starts at the goal and both wait, so it stands at (1 + 2) / 4 for two turns. */
    pt_match match = toy_match("toy", "'goal': 2, 'first_seat_lead': 2", PT_WORDS("idle", "idle"));
    match.metrics = true;
    assert_json_is(json_object_get(parse_strict(line_of(&match, 1, PT_LOG_MOVES)), "pace"),
                   "{'lead_changes': 0, 'drama': 0, 'decided_turns': 2, 'halfway_leaders': [1],"
                   "'winner': [7500, 7500, 7500, 7500, 7500, 7500, 7500, 7500, 7500, 7500, 10000],"
                   "'losers': [2500, 2500, 2500, 2500, 2500, 2500, 2500, 2500, 2500, 2500, 0]}");

    pt_game unrated = *match.rules->game;
    unrated.evaluate = NULL;
    match.rules->game = &unrated;
    assert_null(json_object_get(parse_strict(line_of(&match, 1, PT_LOG_MOVES)), "pace"));
    pt_match_free(&match);
}

static pt_match short_race(void)
{
    pt_match match = toy_match("toy", "'goal': 40", PT_WORDS("random", "random"));
    match.metrics = true;
    return match;
}

static const char *line_with_all_parts(const pt_match *match)
{
    for (uint64_t game = 1;; game++) {
        const char *line = line_of(match, game, PT_LOG_MOVES);
        if (strstr(line, "\"race\":") && strstr(line, "\"held\":[[\""))
            return line;
    }
}

static void the_readers_agree_on_every_damaged_line(void **state)
{
    (void)state;
    pt_match match = short_race();
    const char *line = line_with_all_parts(&match);
    pt_record quick = {0};
    pt_record tolerant = {0};
    int accepted = 0;
    for (size_t at = 0; line[at]; at++) {
        for (const char *const *put = PT_WORDS("", "0", "9", "-1", ",", "\"", "]", "99999999999");
             *put; put++) {
            pt_text text = {0};
            pt_text_printf(&text, " %.*s%s%s", (int)at, line, *put, line + at + 1);
            pt_error error = parse(&quick, pt_text_string(&text) + 1, &match);
            assert_int_equal(error.status, parse(&tolerant, pt_text_string(&text), &match).status);
            if (!pt_failed(&error))
                assert_same_result(match.rules, &quick.result, &tolerant.result);
            accepted += !pt_failed(&error) && !quick.json;
            pt_text_free(&text);
        }
        pt_error error = {0};
        bool whole = strcmp(line + at, "\n") == 0;
        assert_int_equal(pt_record_parse(&quick, line, at, &match, "games.jsonl", 1, &error),
                         whole);
    }
    assert_true(accepted > 100);
    pt_record_free(&quick);
    pt_record_free(&tolerant);
    pt_match_free(&match);
}

static void refuses_impossible_facts_by_line_and_path(void **state)
{
    (void)state;
    static const struct {
        const char *path, *value, *message;
    } cases[] = {
        {"options", "3", "games.jsonl:5: options: expected a whole number from "},
        {"options", "null", "options: missing"},
        {"draws", "null", "draws: missing"},
        {"draws.1", "[1, 'hop']", "draws.1: expected [seat, \"card\", round]"},
        {"draws.1.1", "3", "draws.1.1: expected a whole number from 1 to 2, found 3"},
        {"draws.1.2", "'hopp'", "draws.1.2: unknown card \"hopp\"; did you mean \"hop\"?"},
        {"draws.1.2", "'race'", "unknown card \"race\""},
        {"draws.1.3", "999", "draws: draw 1 is in round 999"},
        {"held.1", "['hop', 'hop', 'hop']", "held.1: a seat holds at most 2 cards, not 3"},
        {"held.2", "['ant']", "held.2.1: unknown card \"ant\""},
        {"where", "null", "where: missing"},
        {"where.stumbles", "{'race': 99}", "where.stumbles: these add up to 99, but"},
        {"where.stumbles", "{'rase': 1}", "unknown place \"rase\"; did you mean \"race\"?"},
        {"pace.drama", "10001", "pace.drama: expected a whole number from 0 to 10000"},
        {"pace.decided_turns", "9999", "pace.decided_turns: expected"},
        {"pace.halfway_leaders", "[3]", "pace.halfway_leaders.1: expected"},
        {"pace.winner", "[1]", "pace.winner: expected a list of 11 standings"},
    };
    pt_match match = short_race();
    const char *line = line_with_all_parts(&match);
    pt_record record = {0};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = {0};
        json_t *edited = parse_strict(line);
        json_t *value = parse_test_json(cases[i].value);
        pt_path_set(edited, cases[i].path, value, &error);
        json_decref(value);
        assert_no_error(&error);
        assert_int_equal(json_dump_file(edited, "line", JSON_COMPACT), 0);
        error = parse(&record, read_text("line"), &match);
        assert_refused_with(&error, cases[i].message);
    }
    pt_record_free(&record);
    pt_match_free(&match);
}

static void a_stopped_game_may_have_drawn_in_any_later_round(void **state)
{
    (void)state;
    pt_match match = short_race();
    json_t *edited = parse_strict(line_with_all_parts(&match));
    json_array_set_new(json_array_get(json_object_get(edited, "draws"), 0), 2, json_integer(999));
    json_object_set_new(edited, "end", json_string("turn_limit"));
    json_object_set_new(edited, "wins", json_pack("[ii]", 0, 0));
    assert_int_equal(json_dump_file(edited, "line", JSON_COMPACT), 0);
    pt_record record = {0};
    pt_error error = parse(&record, read_text("line"), &match);
    assert_no_error(&error);
    assert_int_equal(record.result.draws[0].round, 999);
    pt_record_free(&record);
    pt_match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(both_readers_give_what_a_table_without_a_log_has),
        scratch_test(a_replay_measures_the_pace_that_the_run_would_have),
        scratch_test(the_table_measures_a_game_whose_course_is_known),
        scratch_test(the_readers_agree_on_every_damaged_line),
        scratch_test(refuses_impossible_facts_by_line_and_path),
        scratch_test(a_stopped_game_may_have_drawn_in_any_later_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
