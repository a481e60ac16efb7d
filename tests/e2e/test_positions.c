#include "tests/e2e/shell.h"

#include "engine/path.h"

#include <math.h>

/* Sets a value in a JSON file. In `value`, ' stands for ". */
static void edit(const char *file, const char *path, const char *value)
{
    pt_error error = {0};
    json_t *json = parse_strict(read_text(file));
    json_t *parsed = parse_test_json(value);
    pt_path_set(json, path, parsed, &error);
    json_decref(parsed);
    assert_no_error(&error);
    assert_int_equal(json_dump_file(json, file, 0), 0);
}

static double number_at(json_t *json, const char *path)
{
    return json_number_value(value_at(json, path));
}

/* Both seats lack 2 points, and seat 2 begins turn 40. */
static void save_a_close_finish(void)
{
    succeed("playtest replay pig --seed 1 --game 1 --agent optimal --until 0 --save p.json");
    edit("p.json", "state", "{'mover': 2, 'turn': 40, 'turn_total': 0, 'scores': [98, 98]}");
}

static void save_a_talisman_game(void)
{
    succeed("playtest replay talisman --seed 3 --game 1 --until 120 --save p.json");
}

static void a_story_stops_at_the_step_that_it_numbers(void **state)
{
    (void)state;
    succeed("playtest run connect4 --agent random --games 2 --seed 4 --out r");
    const char *part = succeed("playtest replay r --game 2 --until 3");
    assert_contains(part, "  [3] > Seat 1: ");
    assert_null(strstr(part, "[4]"));
    assert_contains(part, "\nAfter step 3, in round 2, Seat 2 is to act.\n");
    assert_string_equal(
        part, succeed("playtest replay connect4 --agent random --seed 4 --game 2 --until 3"));
    const char *whole = succeed("playtest replay r --game 2");
    assert_memory_equal(part, whole, (size_t)(strstr(part, "\nAfter step") - part));
    assert_null(strstr(succeed("playtest replay r --game 2 --until 0"), ">"));
}

static void the_last_step_is_the_end_and_the_next_an_error(void **state)
{
    (void)state;
    /* Nobody can have four in a row after 6 moves. */
#define SIX_MOVES "connect4 --agent random --seed 4 --max-turns 6"
    succeed("playtest run " SIX_MOVES " --games 1 --out r");
    const char *whole = succeed("playtest replay r --game 1");
    assert_string_equal(whole, succeed("playtest replay r --game 1 --until 6"));
    assert_string_equal(whole, succeed("playtest replay " SIX_MOVES " --game 1 --until 6"));
    assert_fails("playtest replay r --game 1 --until 7 --save p", 2, "game 1 has 6 steps");
    assert_fails("playtest replay " SIX_MOVES " --game 1 --until 7", 2, "7 is past the end");
    assert_string_equal(succeed("ls"), "r\n");
}

static void a_saved_file_is_never_lost(void **state)
{
    (void)state;
#define SAVE "playtest replay pig --seed 1 --game 1 --until 5 --save "
    write_text("d/p.json", "mine");
    assert_fails(SAVE "d/p.json", 2, "d/p.json exists; pass --force");
    assert_fails("ulimit -f 0; " SAVE "d/p.json --force >/dev/null 2>&1", 3, "");
    assert_string_equal(read_text("d/p.json"), "mine");
    assert_fails(SAVE "d --force", 2, "name a plain file");
    assert_fails(SAVE "a --scenario a", 2, "each its own file");
    assert_fails("playtest replay pig --seed 1 --game 1 --save a", 2, "needs --until STEP");
    const char *printed = succeed(SAVE "d/p.json --force --json");
    assert_string_equal(printed, read_text("d/p.json"));
    assert_string_equal(succeed("ls d"), "p.json\n");
}

static void both_forms_save_the_same_position(void **state)
{
    (void)state;
    save_a_talisman_game();
    succeed("playtest run talisman --seed 3 --games 1 --out r");
    json_t *logged = parse_strict(succeed("playtest replay r --game 1 --until 120 --json"));
    json_t *played = parse_strict(read_text("p.json"));
    assert_int_equal(number_at(played, "table.steps"), 120);
    assert_true(json_equal(value_at(logged, "state"), value_at(played, "state")));
    assert_true(json_equal(value_at(logged, "chance"), value_at(played, "chance")));
}

static void any_step_becomes_a_scenario_that_passes(void **state)
{
    (void)state;
    succeed(
        "set -e; for game in talisman pig kuhn connect4; do "
        "  playtest run $game --games 1 --seed 3 --out runs/$game;"
        "  playtest replay runs/$game --game 1 --scenario s/$game-last.json;"
        "  for step in 0 1 2; do"
        "    playtest replay $game --seed 3 --game 1 --until $step --scenario s/$game-$step.json;"
        "  done;"
        "done;"
        "for step in $(seq 100 115); do"
        "  playtest replay runs/talisman --game 1 --until $step --scenario s/$step.json;"
        "done");
    json_t *results = parse_strict(succeed("playtest test s --json"));
    assert_int_equal(number_at(results, "passed"), 4 * 4 + 16);
}

/* The last step of a game of Pig banks what reaches the goal, which a higher goal undoes. */
static void a_scenario_keeps_the_rules_and_expects_what_happened(void **state)
{
    (void)state;
    succeed("playtest run pig --set goal=10 --games 1 --seed 1 --out r");
    succeed("playtest replay r --game 1 --scenario s.json && playtest test s.json");
    assert_fails("playtest replay r --game 1 --scenario s.json", 2, "s.json exists");
    succeed("playtest replay pig --seed 1 --game 1 --scenario s.json --force");
    assert_int_equal(shell("playtest test s.json --set goal=200").status, 1);
}

static void a_scenario_from_a_run_tests_the_pack_that_was_played(void **state)
{
    (void)state;
    succeed("playtest new mine --from pig; playtest run mine --games 1 --seed 1 --out r");
    succeed("playtest replay r --game 1 --scenario s.json && playtest test s.json");
    edit("mine/pack.json", "goal", "200");
    assert_int_equal(shell("playtest test s.json").status, 1);
    succeed("rm -r mine; playtest replay r --game 1 --scenario t.json && playtest test t.json");
}

/* Any roll but a 1 wins, so the mover's chance is 5/6 + 5/6 / 36 + ... = 6/7. */
static void finds_who_wins_from_here(void **state)
{
    (void)state;
    save_a_close_finish();
    const char *report = succeed("playtest run --from p.json --seed 1 --out r --metrics");
    assert_contains(report, "Who wins from here, with optimal agents\n"
                            "  It is round 20, turn 40, and seat 2 is to act.\n");
    assert_null(strstr(report, "fair"));
    assert_null(strstr(report, "Seat balance"));
    json_t *summary = parse_strict(read_text("r/summary.json"));
    assert_true(fabs(number_at(summary, "seats.2.win_rate") - 6.0 / 7) < 0.012);
    assert_json_is(value_at(summary, "findings"), "[]");
    /* The game's own rounds, and 6/5 turns from the position on. */
    assert_int_equal(number_at(summary, "rounds.min"), 20);
    assert_true(fabs(number_at(summary, "turns") - 12000) < 200);
    assert_contains(read_text("r/report.html"), "From round 20, with seat 2 to act");

    /* With the goal far off, the lead of one turn is worth little. */
    summary = parse_strict(succeed("playtest run --from p.json --set goal=300 --agent hold "
                                   "--games 1k --seed 1 --out far --json"));
    assert_true(fabs(number_at(summary, "seats.2.win_rate") - 0.52) < 0.07);
}

/* Between random players, seat 1 wins 7/8 with the better card and 1/4 with the worse. */
static void hidden_cards_stay_as_they_are(void **state)
{
    (void)state;
    succeed("playtest replay kuhn --agent random --seed 1 --game 1 --until 0 --save p.json");
    json_t *summary = parse_strict(succeed("playtest run --from p.json --seed 2 --json"));
    double rate = number_at(summary, "seats.1.win_rate");
    assert_true(fabs(rate - 7.0 / 8) < 0.015 || fabs(rate - 1.0 / 4) < 0.015);
}

static void each_seat_keeps_the_agent_that_it_had(void **state)
{
    (void)state;
    succeed("playtest replay pig --agent random --agent optimal --seed 1 --game 2 --until 0 "
            "--save p.json");
    assert_contains(succeed("playtest run --from p.json --games 2 --out r"), "Seat 1, optimal");
    json_t *games = parse_lines(read_text("r/games.jsonl"));
    assert_json_is(value_at(games, "1.agents"), "['optimal', 'random']");
    assert_json_is(value_at(games, "2.agents"), "['optimal', 'random']");

    succeed("playtest compare pig --agent random --agent random --games 2 --out c");
    succeed("playtest replay c --game 2 --until 0 --save twins.json");
    succeed("playtest run --from twins.json --games 2");
}

static void a_run_needs_nothing_but_its_folder(void **state)
{
    (void)state;
    save_a_talisman_game();
#define FROM "playtest run --from p.json --games 40 --seed 5 --metrics "
    const char *unlogged = succeed(FROM "--log none --out n");
    const char *story = succeed(line_after(unlogged, "Replay the longest game:"));
    succeed(FROM "--threads 1 --out one");
    const char *report = succeed(FROM "--threads 3 --out r; rm p.json");
    succeed("playtest report r && cmp r/summary.json one/summary.json");
    succeed("cmp r/games.jsonl one/games.jsonl");
    assert_string_equal(story, succeed(line_after(report, "Replay the longest game:")));
    succeed("playtest verify r");
    assert_fails("playtest verify r --set rules.carry=1", 1, "differ");
    assert_null(strstr(report, "By character"));
    assert_null(strstr(report, " never "));
}

static void counts_begin_at_the_position(void **state)
{
    (void)state;
    save_a_talisman_game();
    const char *before = succeed("playtest run --from p.json --games 5 --seed 1 --out a --json");
    edit("p.json", "state.seats.1.counts.deaths", "50");
    succeed("playtest run --from p.json --games 5 --seed 1 --out b");
    assert_true(json_equal(value_at(parse_strict(before), "counts"),
                           value_at(parse_strict(succeed("playtest report b --json")), "counts")));
}

static void the_turn_limit_is_the_whole_games(void **state)
{
    (void)state;
    save_a_close_finish();
    assert_fails("playtest run --from p.json --max-turns 39", 2, "this is turn 40, and games stop");
    edit("p.json", "max_turns", "40");
    json_t *summary = parse_strict(succeed("playtest run --from p.json --seed 1 --json"));
    assert_true(fabs(number_at(summary, "unfinished_rate") - 1.0 / 6) < 0.012);
    assert_int_equal(number_at(summary, "turns"), 10000);
}

static void experiments_start_there_too(void **state)
{
    (void)state;
    save_a_close_finish();
    const char *change = succeed("playtest diff --from p.json --agent hold --set goal=300 "
                                 "--games 500 --seed 1 --out d");
    assert_contains(change, "1. Seat 1 wins");
    assert_null(strstr(change, "fair"));
    json_t *summary = parse_strict(succeed("playtest compare --from p.json --agent optimal "
                                           "--agent random --games 20 --out c --json"));
    assert_int_equal(number_at(summary, "rounds.min"), 20);
}

static void refuses_what_cannot_be_played_on(void **state)
{
    (void)state;
    save_a_close_finish();
    assert_fails("playtest run kuhn --from p.json", 2, "p.json is a position of pig, not of kuhn");
    assert_fails("playtest run --from p.json --players 3", 2, "of 2 players, not of 3");
    assert_fails("playtest run --from p.json --set goal=50", 2, "not the rules that it was saved");
    assert_fails("playtest run --from .", 2, "--from takes a file");
    assert_fails("echo {} >e.json; playtest run --from e.json", 2, "e.json: this is not a saved");
    edit("p.json", "agents.2", "'exec:touch started'");
    assert_fails("playtest run --from p.json", 2, "a bot played seat 2");
    edit("p.json", "state.scores.1", "-1");
    assert_fails("playtest run --from p.json --agent random", 2, "p.json: state: scores.1: ");

    succeed("playtest replay pig --set goal=2 --agent optimal --seed 1 --game 1 --json >g.json");
    pt_text command = {0};
    pt_text_printf(&command,
                   "playtest replay pig --set goal=2 --agent optimal --seed 1 --game 1 --until %g "
                   "--save end.json",
                   number_at(parse_strict(read_text("g.json")), "steps"));
    succeed(keep_text(&command));
    assert_fails("playtest run --from end.json", 2, "this game is over");
    succeed("test ! -e results && test ! -e started");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_story_stops_at_the_step_that_it_numbers),
        scratch_test(the_last_step_is_the_end_and_the_next_an_error),
        scratch_test(a_saved_file_is_never_lost),
        scratch_test(both_forms_save_the_same_position),
        scratch_test(any_step_becomes_a_scenario_that_passes),
        scratch_test(a_scenario_keeps_the_rules_and_expects_what_happened),
        scratch_test(a_scenario_from_a_run_tests_the_pack_that_was_played),
        scratch_test(finds_who_wins_from_here),
        scratch_test(hidden_cards_stay_as_they_are),
        scratch_test(each_seat_keeps_the_agent_that_it_had),
        scratch_test(a_run_needs_nothing_but_its_folder),
        scratch_test(counts_begin_at_the_position),
        scratch_test(the_turn_limit_is_the_whole_games),
        scratch_test(experiments_start_there_too),
        scratch_test(refuses_what_cannot_be_played_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
