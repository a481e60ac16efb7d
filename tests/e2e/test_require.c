#include "tests/e2e/shell.h"

/* Between random players of Kuhn poker, seat 1 wins 9/16 = 56.25%, and every game finishes. */
#define KUHN "playtest run kuhn --agent random --seed 1 --force --out r "

static void passes_only_if_every_interval_is_inside(void **state)
{
    (void)state;
    const char *report = succeed(KUHN "--require 'seat=40%..60%' --require 'Seat.1 = 50% ..' "
                                      "--require unfinished=..0.1% --require length=..3 "
                                      "--require agent.random=49%..51%");
    assert_contains(report, "Requirements\n  seat=40%..60%: met, with 2 of 2 inside\n");

    shell_result failed = shell(KUHN "--require seat=48%..60% --require length=..3");
    assert_int_equal(failed.status, 1);
    assert_contains(failed.out, "seat=48%..60%: not met, with 1 of 2 inside\n    - Seat 2 wins 4");
    assert_contains(failed.out, "outside the band, too low.");
    assert_contains(failed.err, "playtest: --require seat=48%..60%: not met\n");
    assert_contains(read_text("r/report.html"), "seat=48%..60%: <b>not met</b>");
}

/* With no case in n games, Wilson's interval ends at 3.84 / (n + 3.84), which is 1% from 381 on. */
static void says_how_many_games_it_needs(void **state)
{
    (void)state;
    shell_result few = shell(KUHN "--require unfinished=..1% --games 50 --json");
    assert_int_equal(few.status, 1);
    json_t *row = value_at(parse_strict(few.out), "requirements.1");
    assert_json_is(value_at(row, "verdict"), "'undecided'");
    assert_json_is(value_at(row, "games_needed"), "390");
    assert_fails(KUHN "--require unfinished=..1% --games 380", 1, "needs more games");
    succeed(KUHN "--require unfinished=..1% --games 390");
}

static void a_value_that_was_never_dealt_is_no_pass(void **state)
{
    (void)state;
    shell_result one = shell("playtest run talisman --games 1 --require character=..99%" QUICK);
    assert_int_equal(one.status, 1);
    assert_contains(one.out, "character=..99%: not met, with 4 of 11 inside");
    assert_contains(one.out, "came up in no game");
}

static void report_judges_a_run_and_leaves_it_its_own_summary(void **state)
{
    (void)state;
    assert_fails(KUHN "--games 2k --require seat.1=..40%", 1, "not met");
    succeed("cp r/summary.json own; cp r/report.html page");
    succeed("playtest report r --require seat.1=50%.. --csv t");
    assert_contains(read_text("t/requirements.csv"), ",inside,");
    assert_fails("playtest report r --require seat.2=50%..", 1, "seat.2=50%..: not met");
    succeed("playtest report r && cmp own r/summary.json && cmp page r/report.html");

    succeed(KUHN "--games 2k --log none; cp r/summary.json own");
    assert_contains(succeed("playtest report r --require seat.1=50%.."), "seat.1=50%..: met");
    assert_fails("playtest report r --require seat.2=50%..", 1, "not met");
    succeed("playtest report r && cmp own r/summary.json");

    succeed("playtest diff pig --set goal=20 --games 10 --out d");
    assert_fails("playtest report d --require seat=1%..", 2, "d is an experiment");
}

static void an_agent_is_named_with_its_options(void **state)
{
    (void)state;
    succeed("playtest run pig --agent hold:at=25 --agent random --games 200 --seed 1 "
            "--require agent.hold:at=25=60%..");
}

static void nonsense_is_refused_before_any_game(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"seat", "expected FIGURE=LOW..HIGH"},
        {"seat>=20%", "expected FIGURE=LOW..HIGH"},
        {"charcter=20%..30%", "did you mean \"character\"?"},
        {"character.wizrd=20%..", "did you mean \"wizard\"?"},
        {"seat.5=20%..", "expected a seat from 1 to 4"},
        {"agent.mcts=20%..", "unknown agent \"mcts\""},
        {"length.mean=..40", "length is one figure"},
        {"seat=20%-30%", "expected a band, such as 20%..30%"},
        {"seat=20%...30%", "expected a band"},
        {"seat=20..30", "needs a per cent sign"},
        {"seat=20%..130%", "expected 0% to 100%"},
        {"seat=30%..20%", "runs backwards"},
        {"seat=..", "could never fail"},
        {"seat=0%..100%", "could never fail"},
        {"length=0..", "could never fail"},
        {"unfinished=..0%", "exactly 0%"},
        {"length=20%..30%", "expected a number of rounds"},
        {"length=nan..", "expected a number of rounds"},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest run talisman --require '%s'", cases[i][0]);
        assert_fails(keep_text(&command), 2, cases[i][1]);
    }
    assert_string_equal(succeed("ls"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(passes_only_if_every_interval_is_inside),
        scratch_test(says_how_many_games_it_needs),
        scratch_test(a_value_that_was_never_dealt_is_no_pass),
        scratch_test(report_judges_a_run_and_leaves_it_its_own_summary),
        scratch_test(an_agent_is_named_with_its_options),
        scratch_test(nonsense_is_refused_before_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
