/* The flags that ask more of a run or a comparison: precision, a cross-check and a ladder. */
#include "sim/load/files.h"
#include "tests/e2e/shell.h"

#define PIG "playtest run pig --seed 2 "

static json_t *stored(const char *path)
{
    return value_at(parse_strict(read_text("r/summary.json")), path);
}

static double figure(const char *path)
{
    assert_true(json_is_number(stored(path)));
    return json_number_value(stored(path));
}

static void a_precision_stops_at_the_same_game_at_any_thread_count(void **state)
{
    (void)state;
    assert_contains(succeed(PIG "--precision 2% --threads 1 --out r"), "Reached ±2% after 2,");
    /* A rate near a half takes (1.96 / 2 / 0.02)^2 = 2,401 games. */
    assert_in_range(figure("games"), 2300, 2500);
    assert_true(figure("precision.widest") <= 0.02);
    assert_true(figure("seats.1.ci95.2") - figure("seats.1.ci95.1") <= 0.04);
    succeed(PIG "--precision 0.02 --threads 5 --out five && cmp r/summary.json five/summary.json");
    succeed(PIG "--games 3k --out long && head -n $(wc -l <r/games.jsonl) long/games.jsonl | "
                "cmp - r/games.jsonl");
}

static void a_precision_out_of_reach_says_what_it_would_take(void **state)
{
    (void)state;
    assert_contains(succeed(PIG "--precision 1% --games 450 --out r"), "Did not reach ±1% in 450");
    assert_json_is(stored("precision.reached"), "false");
    assert_in_range(figure("precision.games_needed"), 9000, 11000);
}

static void each_finding_has_a_command_that_replays(void **state)
{
    (void)state;
    const char *report =
        succeed("playtest run connect4 --agent random --games 4k --seed 1 --out r");
    const char *command =
        line_after(report, "Replay the game that a finding names, such as the first:");
    pt_text game = {0};
    pt_text_printf(&game, " --game %.0f", figure("findings.1.game"));
    assert_contains(command, keep_text(&game));
    succeed(command);
    assert_contains(report, "\n  r/report.html\n");
    assert_contains(read_text("r/report.html"),
                    "playtest run connect4 --agent random --games 4k --seed 1");
}

static void a_cross_check_is_the_run_with_another_agent(void **state)
{
    (void)state;
#define SHORT "playtest run pig --set goal=6 --games 1k --seed 2 "
    /* In so short a race, whoever starts is far ahead however it plays. */
    assert_contains(succeed(SHORT "--cross-check Hold:at=4 --out r"),
                    "Seat 1: holds. With hold:at=4 agents");
    assert_json_is(stored("findings.1.cross_check.verdict"), "'holds'");
    assert_json_is(stored("cross_check.agent"), "'hold:at=4'");
    succeed(SHORT "--agent hold:at=4 --out alone && cmp alone/games.jsonl r/cross-check/games.jsonl"
                  "&& cmp alone/summary.json r/cross-check/summary.json");
    succeed("playtest replay r/cross-check --game 1000");

    succeed(SHORT "--cross-check random --cross-check-games 2 --out r --force");
    assert_contains(json_string_value(stored("findings.1.cross_check.text")), "too few games");
    succeed(SHORT "--out r --force");
    assert_false(pt_file_exists("r/cross-check"));
}

static void force_spares_what_a_run_did_not_write(void **state)
{
    (void)state;
    succeed(PIG "--games 5 --out r && " PIG "--games 5 --out r/cross-check");
    assert_fails(PIG "--out r --force --cross-check random", 2, "r/cross-check is in the way");
    succeed(PIG "--games 6 --out r --force && test -s r/cross-check/games.jsonl");
    write_text("r/report.html", "mine");
    assert_fails(PIG "--out r --force", 2, "report.html");
    assert_json_is(stored("games"), "6");
    assert_string_equal(read_text("r/report.html"), "mine");
}

static void a_ladder_tells_skill_from_luck(void **state)
{
    (void)state;
#define LADDER " --ladder --agent mcts:iterations=64 --rungs 3 --seed 1 --out r --force "
    const char *report = succeed("playtest compare connect4" LADDER "--games 900");
    assert_contains(report, "Skill counts");
    assert_true(figure("ladder.ci95.1") > 0.15);
    assert_json_is(stored("ladder.rungs.1.budget"), "16");
    assert_json_is(stored("ladder.rungs.1.against"), "8");
    assert_json_is(stored("ladder.rungs.3.games"), "300");
    const char *story = succeed(line_after(report, "of each rung, in order:"));
    assert_contains(story, "Seat 1 is played by mcts:iterations=16");
    assert_contains(story, "Seat 2 is played by mcts:iterations=8");

    /* To a goal of 1, the first good roll wins. */
    report = succeed("playtest compare pig --set goal=1 --players 3" LADDER "--games 900");
    assert_contains(report, "Luck decides");
    assert_true(figure("ladder.skill_trace") < 0.02 && figure("ladder.ci95.1") == 0);
}

static void any_agent_with_a_budget_climbs(void **state)
{
    (void)state;
    succeed("playtest compare connect4 --ladder --agent alphabeta:nodes=100,depth=4 --rungs 2 "
            "--games 4 --out r");
    assert_json_is(stored("ladder.agent"), "'alphabeta:depth=4'");
    assert_json_is(stored("agents.3.name"), "'alphabeta:depth=4,nodes=25'");
    succeed("playtest compare kuhn --ladder --agent greedy --games 10 --out r --force");
    assert_json_is(stored("ladder.option"), "'samples'");
    assert_json_is(stored("ladder.rungs.5.budget"), "32");
}

static void bad_flags_are_refused_before_any_game(void **state)
{
    (void)state;
    static const struct {
        const char *arguments, *message;
    } cases[] = {
        {"run pig --precision 0.5", "--precision: \"0.5\" could mean 0.5% or 50%"},
        {"run pig --min-effect 0%", "--min-effect: expected 0.01% to 50%"},
        {"run pig --cross-check rnadom", "--cross-check: unknown agent \"rnadom\"; did you mean"},
        {"run pig --cross-check alphabeta", "--cross-check: alphabeta"},
        {"run pig --cross-check hold", "hold plays the run itself"},
        {"run pig --cross-check-games 5", "add --cross-check AGENT"},
        {"compare pig --rungs 3", "add --ladder"},
        {"compare pig --ladder --rungs 1", "--rungs: expected a whole number from 2 to 11"},
        {"compare pig --ladder --agent hold", "hold has none"},
        {"compare pig --ladder --agent mcts --agent greedy", "takes one --agent"},
        {"compare pig --ladder --agent mcts:iterations=20", "too small to halve 5 times"},
        {"compare pig --ladder --agent exec:true", "cannot set a bot's budget"},
        {"compare pig --ladder --sprt 0,10", "--sprt does not go with --ladder"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest %s", cases[i].arguments);
        assert_fails(keep_text(&command), 2, cases[i].message);
    }
    assert_false(pt_file_exists("results"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_precision_stops_at_the_same_game_at_any_thread_count),
        scratch_test(a_precision_out_of_reach_says_what_it_would_take),
        scratch_test(each_finding_has_a_command_that_replays),
        scratch_test(a_cross_check_is_the_run_with_another_agent),
        scratch_test(force_spares_what_a_run_did_not_write),
        scratch_test(a_ladder_tells_skill_from_luck),
        scratch_test(any_agent_with_a_budget_climbs),
        scratch_test(bad_flags_are_refused_before_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
