#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

#include <stdlib.h>

/* A value by its path, such as "seats.0.games". */
static json_t *at(json_t *json, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        json = json_is_array(json) ? json_array_get(json, strtoul(path, NULL, 10))
                                   : json_object_getn(json, path, length);
        path += length + (path[length] == '.');
    }
    assert_non_null(json);
    return json;
}

static double number_at(json_t *json, const char *path)
{
    assert_true(json_is_number(at(json, path)));
    return json_number_value(at(json, path));
}

static void assert_says(json_t *json, const char *path, const char *words)
{
    const char *text = json_string_value(at(json, path));
    if (!text || !strstr(text, words))
        fail_msg("%s is \"%s\", without \"%s\"", path, text ? text : "", words);
}

static int findings_of_kind(json_t *summary, const char *kind)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(at(summary, "findings")); i++) {
        json_t *finding = json_array_get(at(summary, "findings"), i);
        count += strcmp(json_string_value(at(finding, "kind")), kind) == 0;
    }
    return count;
}

static json_t *four_games(void)
{
    mock_run run = {.seats = 2, .has_points = true};
    const pt_facts wizard = {.categories = {MOCK_WIZARD, MOCK_WIZARD}, .counts = {0, 2}};
    const pt_facts elf = {.categories = {MOCK_ELF, MOCK_TROLL}, .counts = {1, 0}};
    const pt_result results[] = {
        {.game = 1,
         .hash = 11,
         .steps = 10,
         .decisions = 6,
         .rounds = 5,
         .turns = 9,
         .outcome = {.wins = {PT_WIN, 0}, .scores = {8, 2}},
         .agents = {0, 1},
         .facts = {wizard, elf}},
        {.game = 2,
         .hash = 12,
         .steps = 20,
         .decisions = 7,
         .rounds = 9,
         .turns = 17,
         .outcome = {.wins = {PT_WIN / 2, PT_WIN / 2}, .scores = {5, 5}},
         .agents = {1, 0},
         .facts = {elf, wizard}},
        {.game = 3,
         .hash = 13,
         .steps = 30,
         .decisions = 8,
         .rounds = 7,
         .turns = 14,
         .outcome = {.scores = {-1, -1}},
         .agents = {0, 1},
         .facts = {wizard, wizard}},
        {.game = 4,
         .hash = 14,
         .steps = 40,
         .decisions = 9,
         .rounds = 9,
         .turns = 18,
         .outcome = {.end = PT_END_RULES_ERROR, .fault = "it broke"},
         .agents = {1, 0},
         .facts = {elf, wizard}},
    };
    pt_tally *tally = mock_tally(&run);
    for (int i = 0; i < PT_COUNT(results); i++)
        pt_tally_add(tally, &results[i]);
    assert_int_equal(pt_tally_games(tally), 4);
    return mock_json_of(&run, tally);
}

static void totals_and_ends_are_counted(void **unused)
{
    (void)unused;
    json_t *summary = four_games();
    assert_json_is(at(summary, "format"), "1");
    assert_json_is(at(summary, "game"), "'mock'");
    assert_json_is(at(summary, "seed"), "'18446744073709551615'");
    assert_json_is(at(summary, "games"), "4");
    assert_json_is(at(summary, "turns"), "58");
    assert_json_is(at(summary, "steps"), "100");
    assert_json_is(at(summary, "decisions"), "30");
    assert_int_equal(json_string_length(at(summary, "digest")), 16);
    assert_json_is(at(summary, "ends"), "{'finished': 3, 'rules_error': 1}");
    assert_json_is(at(summary, "first_game_by_end"), "{'finished': 1, 'rules_error': 4}");
    assert_json_is(at(summary, "draw_rate"), "0.25");
    assert_json_is(at(summary, "unfinished_rate"), "0.25");
    assert_json_is(at(summary, "notes.0"), "'The rules failed in game 4: it broke.'");
    assert_json_is(at(summary, "rounds.median"), "8.0");
    assert_json_is(at(summary, "rounds.mean"), "7.5");
    assert_json_is(at(summary, "rounds.longest_game"), "2");
    assert_json_is(at(summary, "rounds.histogram.4"), "{'from': 9, 'to': 9, 'games': 2}");
    json_decref(summary);
}

static void wins_are_shared_and_credited_to_seat_agent_and_character(void **unused)
{
    (void)unused;
    json_t *summary = four_games();
    assert_json_is(at(summary, "seats.1.seat"), "2");
    assert_json_is(at(summary, "seats.0.win_rate"), "0.375");
    assert_json_is(at(summary, "seats.1.win_rate"), "0.125");
    assert_json_is(at(summary, "seats.1.fair"), "0.25");
    assert_int_equal(json_array_size(at(summary, "agents")), 2);
    assert_json_is(at(summary, "agents.1.name"), "'random'");
    assert_json_is(at(summary, "agents.1.win_rate"), "0.125");

    assert_int_equal(json_array_size(at(summary, "facts.character")), 2);
    assert_json_is(at(summary, "facts.character.0.name"), "'wizard'");
    assert_json_is(at(summary, "facts.character.0.games"), "5");
    assert_json_is(at(summary, "facts.character.0.win_rate"), "0.3");
    assert_json_is(at(summary, "facts.character.0.fair"), "0.2");
    assert_json_is(at(summary, "facts.character.1.win_rate"), "0.166667");
    assert_json_is(at(summary, "facts.final_character.1.name"), "'troll'");
    json_decref(summary);
}

static void counts_cover_all_games_and_points_the_finished_ones(void **unused)
{
    (void)unused;
    json_t *summary = four_games();
    assert_json_is(at(summary, "counts.deaths.mean"), "0.375");
    assert_json_is(at(summary, "facts.character.1.counts.deaths"),
                   "{'mean': 1.0, 'ci95': [1.0, 1.0]}");
    assert_json_is(at(summary, "points.mean"), "3.0");
    assert_json_is(at(summary, "seats.0.points.mean"), "4.0");
    assert_json_is(at(summary, "facts.character.0.points.mean"), "2.75");
    json_decref(summary);
}

static void any_split_and_order_gives_the_same_summary(void **unused)
{
    (void)unused;
    enum { GAMES = 3000, PARTS = 7 };
    mock_run run = {.seats = 5,
                    .repeats = true,
                    .agents = {0, 1, 2},
                    .character_edges = {1},
                    .unfinished = 0.05,
                    .drawn = 0.1,
                    .shared = 0.2,
                    .has_points = true};
    pt_tally *parts[PARTS];
    for (int i = 0; i < PARTS; i++)
        parts[i] = mock_tally(&run);
    /* The first and the last part stay empty. */
    for (uint64_t game = GAMES; game > 0; game--) {
        pt_result result = mock_result(&run, 1, game);
        pt_tally_add(parts[1 + pt_scramble(game) % (PARTS - 2)], &result);
    }
    for (int i = 1; i < PARTS; i++) {
        pt_tally_merge(parts[0], parts[i]);
        pt_tally_destroy(parts[i]);
    }
    json_t *merged = mock_json_of(&run, parts[0]);
    json_t *whole = mock_json(&run, 1, GAMES);
    assert_true(json_equal(merged, whole));
    json_decref(merged);
    json_decref(whole);
}

static json_t *with_hashes(uint64_t first, uint64_t second)
{
    mock_run run = {.seats = 2};
    pt_tally *tally = mock_tally(&run);
    pt_tally_add(tally, &(pt_result){.game = 1, .hash = first});
    pt_tally_add(tally, &(pt_result){.game = 2, .hash = second});
    return mock_json_of(&run, tally);
}

static void the_digest_ties_each_hash_to_its_game(void **unused)
{
    (void)unused;
    json_t *runs[] = {with_hashes(5, 9), with_hashes(9, 5), with_hashes(6, 8), with_hashes(5, 8)};
    for (int i = 1; i < PT_COUNT(runs); i++) {
        assert_false(json_equal(at(runs[0], "digest"), at(runs[i], "digest")));
        json_decref(runs[i]);
    }
    json_decref(runs[0]);
}

static void billions_of_games_overflow_nothing(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 4, .character_edges = {[MOCK_ELF] = 2}};
    pt_tally *tallies[] = {mock_tally(&run), mock_tally(&run)};
    for (uint64_t game = 1; game <= 1000; game++) {
        pt_result result = mock_result(&run, 1, game);
        pt_tally_add(tallies[0], &result);
    }
    /* Merging to and fro 45 times makes the 46th Fibonacci number of copies of each game. */
    for (int i = 0; i < 45; i++)
        pt_tally_merge(tallies[1 - i % 2], tallies[i % 2]);
    pt_tally_destroy(tallies[0]);
    json_t *huge = mock_json_of(&run, tallies[1]);
    json_t *small = mock_json(&run, 1, 1000);
    assert_near(number_at(huge, "games"), 1836311903000.0, 0);
    assert_near(number_at(huge, "seats.0.ci95.0"), number_at(small, "seats.0.win_rate"), 2e-6);
    assert_near(number_at(huge, "rounds.ci95.1"), number_at(small, "rounds.mean"), 1e-4);
    assert_json_is(at(huge, "findings.0.subject"), "'elf'");
    json_decref(huge);
    json_decref(small);
}

static void no_games_is_an_error_and_one_game_has_no_mean_interval(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 2};
    pt_tally *empty = mock_tally(&run);
    pt_error error = {0};
    assert_null(pt_summary_create(empty, &(pt_run_label){.game = "mock"}, &error));
    assert_refused(&error, "", "there are no games to analyse");
    pt_tally_destroy(empty);

    json_t *summary = mock_json(&run, 1, 1);
    assert_json_is(at(summary, "rounds.ci95"), "null");
    assert_json_is(at(summary, "findings"), "[]");
    json_decref(summary);
}

/* Two seats, of which the first wins `first_wins` games and the second the rest. */
static json_t *duel(int games, int first_wins)
{
    mock_run run = {.seats = 2, .characters = 1, .repeats = true, .agents = {0, 1}};
    pt_tally *tally = mock_tally(&run);
    for (int game = 1; game <= games; game++) {
        pt_result result = {.game = (uint64_t)game, .agents = {game % 2, 1 - game % 2}};
        result.outcome.wins[game > first_wins] = PT_WIN;
        pt_tally_add(tally, &result);
    }
    return mock_json_of(&run, tally);
}

static void a_finding_is_a_sentence_with_size_interval_and_agents(void **unused)
{
    (void)unused;
    json_t *summary = duel(100, 30);
    assert_json_is(at(summary, "findings"),
                   "[{'kind': 'seat', 'subject': '2', 'title': 'Seat 2', 'size': 0.2, 'game': 31,"
                   " 'rate': 0.7, 'ci95': [0.604151, 0.781051],"
                   " 'fair': 0.5, 'text': 'Seat 2 wins 70.0% (60.4 to 78.1) where 50.0% is fair, "
                   "with heuristic and random agents.'}]");
    json_decref(summary);
}

static void a_finding_needs_both_significance_and_a_point(void **unused)
{
    (void)unused;
    static const struct {
        int games, first_wins, findings;
    } cases[] = {{100, 58, 0}, {100000, 50990, 0}, {100000, 51000, 1}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        json_t *summary = duel(cases[i].games, cases[i].first_wins);
        assert_int_equal(findings_of_kind(summary, "seat"), cases[i].findings);
        assert_true(number_at(summary, "could_miss.seat") > 0.01);
        if (cases[i].findings == 0)
            assert_says(summary, "notes.0", "No difference found by seat; a gap of up to");
        json_decref(summary);
    }
}

static void findings_are_ranked_by_size_and_only_from_dealt_categories(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 4, .character_edges = {[MOCK_ELF] = -0.9, [MOCK_TROLL] = 0.5}};
    json_t *summary = mock_json(&run, 1, 5000);
    assert_json_is(at(summary, "findings.0.subject"), "'elf'");
    assert_json_is(at(summary, "findings.1.subject"), "'troll'");
    assert_json_is(at(summary, "not_causal"), "['final_character']");
    assert_true(number_at(summary, "facts.final_character.0.win_rate") > 0.7);
    assert_int_equal(findings_of_kind(summary, "final_character"), 0);
    json_decref(summary);
}

static void unfinished_games_are_a_finding_and_lower_what_is_fair(void **unused)
{
    (void)unused;
    json_t *often = mock_json(&(mock_run){.seats = 4, .unfinished = 0.4}, 1, 10000);
    assert_int_equal(json_array_size(at(often, "findings")), 1);
    assert_json_is(at(often, "findings.0.kind"), "'unfinished'");
    assert_json_is(at(often, "findings.0.subject"), "'turn_limit'");
    assert_near(number_at(often, "seats.0.fair"), 0.15, 0.005);
    json_decref(often);

    json_t *rarely = mock_json(&(mock_run){.seats = 4, .unfinished = 0.005}, 1, 10000);
    assert_int_equal(findings_of_kind(rarely, "unfinished"), 0);
    json_decref(rarely);

    json_t *always = mock_json(&(mock_run){.seats = 4, .unfinished = 1}, 1, 50);
    assert_says(always, "findings.0.text", "100.0% (92.9 to 100.0) of games do not finish");
    assert_json_is(at(always, "findings.0.game"), "1");
    assert_json_is(at(always, "could_miss"), "{'seat': null, 'character': null}");
    assert_says(always, "notes.0", "Not judged by character");
    json_decref(always);
}

static void unlike_agents_in_fixed_seats_give_no_seat_finding(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 3,
                    .agents = {0, 1, 1},
                    .agent_edges = {5},
                    .fixed_seats = true,
                    .character_edges = {[MOCK_ELF] = 5}};
    json_t *summary = mock_json(&run, 1, 2000);
    assert_int_equal(findings_of_kind(summary, "seat"), 0);
    assert_json_is(at(summary, "findings.0.subject"), "'elf'");
    assert_says(summary, "notes.0", "Not judged by seat: unlike agents kept their seats");
    assert_says(summary, "notes.1", "by seat and agent are not adjusted");
    assert_json_is(at(summary, "agents.0.adjusted"), "null");
    assert_json_is(at(summary, "seats.0.adjusted"), "null");
    assert_true(number_at(summary, "facts.character.1.adjusted.win_rate") > 0.5);
    json_decref(summary);

    mock_run alike = {.seats = 3, .fixed_seats = true, .seat_edges = {1}};
    summary = mock_json(&alike, 1, 2000);
    assert_json_is(at(summary, "findings.0.subject"), "'1'");
    json_decref(summary);
}

static void a_fixed_character_is_not_taken_for_its_seat(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 3, .fixed_characters = 1, .character_edges = {[MOCK_WIZARD] = 2}};
    json_t *summary = mock_json(&run, 1, 2000);
    assert_int_equal(findings_of_kind(summary, "seat"), 0);
    assert_says(summary, "findings.0.text", "Wizard wins");
    assert_says(summary, "findings.0.text", "perhaps due to its seat");
    assert_says(summary, "notes.0", "Not judged by seat: seat and character went together");
    json_decref(summary);

    mock_run all_fixed = {.seats = 2,
                          .fixed_characters = 2,
                          .agents = {0, 1},
                          .agent_edges = {5},
                          .fixed_seats = true};
    summary = mock_json(&all_fixed, 1, 2000);
    assert_json_is(at(summary, "findings"), "[]");
    assert_says(summary, "notes.1", "Not judged by character: agent and character went together");
    json_decref(summary);
}

static void the_json_is_ascii_and_keeps_a_designers_text(void **unused)
{
    (void)unused;
    mock_run run = {.seats = 2,
                    .characters = 2,
                    .character_edges = {9},
                    .titles = {"\033[2J\177\xc2\x9b\"%s魔"}};
    pt_summary *summary = mock_summary(&run, 1, 200);
    pt_text text = {0};
    pt_summary_add_json(summary, &text);
    for (size_t i = 0; i < text.length; i++)
        assert_true(text.bytes[i] == '\n' || (text.bytes[i] >= ' ' && text.bytes[i] <= '~'));
    json_t *json = json_loads(pt_text_string(&text), 0, NULL);
    assert_says(json, "findings.0.text", run.titles[0]);
    json_decref(json);
    pt_text_free(&text);
    pt_summary_destroy(summary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(totals_and_ends_are_counted),
        cmocka_unit_test(wins_are_shared_and_credited_to_seat_agent_and_character),
        cmocka_unit_test(counts_cover_all_games_and_points_the_finished_ones),
        cmocka_unit_test(any_split_and_order_gives_the_same_summary),
        cmocka_unit_test(the_digest_ties_each_hash_to_its_game),
        cmocka_unit_test(billions_of_games_overflow_nothing),
        cmocka_unit_test(no_games_is_an_error_and_one_game_has_no_mean_interval),
        cmocka_unit_test(a_finding_is_a_sentence_with_size_interval_and_agents),
        cmocka_unit_test(a_finding_needs_both_significance_and_a_point),
        cmocka_unit_test(findings_are_ranked_by_size_and_only_from_dealt_categories),
        cmocka_unit_test(unfinished_games_are_a_finding_and_lower_what_is_fair),
        cmocka_unit_test(unlike_agents_in_fixed_seats_give_no_seat_finding),
        cmocka_unit_test(a_fixed_character_is_not_taken_for_its_seat),
        cmocka_unit_test(the_json_is_ascii_and_keeps_a_designers_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
