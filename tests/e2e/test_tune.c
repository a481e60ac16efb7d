#include "tests/e2e/shell.h"

/* The first seat's edge in Pig shrinks as the goal grows. */
#define PIG "playtest tune pig --agent hold --seed 1 --set goal=10 --vary goal=10..100:30 "

#define RAISED \
    " talisman --seed 3 --set characters.wizard.strength=5 --set characters.wizard.craft=8 "

static double number_at(json_t *json, const char *path)
{
    return json_number_value(value_at(json, path));
}

static void test_patch_alone_gives_the_confirmed_games(void **state)
{
    (void)state;
    json_t *summary = parse_strict(succeed(PIG "--tolerance 6% --games 8000 --out t --json"));
    assert_true(json_is_true(value_at(summary, "reached")));
    assert_true(number_at(summary, "games") <= 8000);
    assert_true(json_equal(value_at(summary, "patch"), parse_strict(read_text("t/patch.json"))));
    assert_true(number_at(summary, "edits.1.from") == 10);
    assert_true(number_at(summary, "confirming_games") == 1000);
    assert_contains(read_text("t/report.html"), "Raise goal from 10 to");

    json_t *run = parse_strict(
        succeed("playtest run pig --agent hold --seed 1 --games 1000 --patch t/patch.json --json"));
    assert_true(number_at(run, "seats.1.win_rate") == number_at(summary, "changes.1.after"));
}

static void test_same_bytes_at_any_thread_count(void **state)
{
    (void)state;
    succeed(PIG "--games 4000 --length 4..9 --balance seat --threads 1 --out one");
    succeed(PIG "--games 4000 --length 4..9 --balance seat --threads 3 --out three");
    succeed("cmp one/summary.json three/summary.json && cmp one/patch.json three/patch.json");
}

static void test_says_when_the_goal_is_out_of_reach(void **state)
{
    (void)state;
    const char *out = succeed(PIG "--length 50 --games 4000 --out t");
    assert_contains(out, "Goal out of reach");
    assert_contains(out, "Raise goal from 10 to 100.");
    assert_true(json_is_false(value_at(parse_strict(read_text("t/summary.json")), "reached")));
    succeed(line_after(out, "Play the patched rules:"));
}

/* 625 confirming games give about 4 points either way, which cannot show a gap of 2. */
static void test_too_few_games_confirm_nothing(void **state)
{
    (void)state;
    const char *out =
        succeed("playtest tune pig --vary goal=20..200:20 --games 5000 --seed 1 --out t");
    assert_contains(out, "Too few games to confirm the goal");
    assert_true(json_is_false(value_at(parse_strict(read_text("t/summary.json")), "reached")));
}

/* A negative craft is refused by the rules, and must simply be left out. */
static void test_lowers_a_raised_character(void **state)
{
    (void)state;
    const char *out = succeed("playtest tune" RAISED "--balance character --games 1500 --out t "
                              "--vary characters.wizard.strength=+-3:3 "
                              "--vary characters.wizard.craft=-1,5");
    assert_contains(read_text("t/summary.json"), "too few games for this tolerance");
    assert_contains(out, "Lower Wizard's strength from 5 to 2.");
    assert_contains(out, "Lower Wizard's craft from 8 to 5.");
    assert_true(number_at(parse_strict(read_text("t/patch.json")), "characters.wizard.craft") == 5);
}

static void test_interrupt_keeps_the_best_so_far(void **state)
{
    (void)state;
    const char *out = on_terminal("",
                                  "tune pig --agent hold --vary goal=50..150 --tolerance 0.1% "
                                  "--games 1e9 --seed 1 --threads 1 --out t",
                                  "games/s");
    assert_contains(out, "has not been confirmed");
    assert_true(json_is_false(value_at(parse_strict(read_text("t/summary.json")), "reached")));
    succeed("playtest run pig --games 10 --patch t/patch.json");
}

static void test_keeps_files_that_are_not_its_own(void **state)
{
    (void)state;
    write_text("mine/patch.json", "{}");
    assert_fails(PIG "--games 1000 --out mine --force", 2, "no run's");
    assert_string_equal(read_text("mine/patch.json"), "{}");
    succeed(PIG "--games 1000 --out t");
    assert_fails(PIG "--games 1000 --out t", 2, "--force");
    succeed(PIG "--games 1000 --out t --force");
}

/* The tiny dungeon is won about 79% of the time, and less often as its monsters grow. */
static void test_aims_at_a_lone_players_win_rate(void **state)
{
    (void)state;
    json_t *summary = parse_strict(
        succeed("playtest tune dungeon-tiny --seed 1 --balance 40% --tolerance 8% --games 4000 "
                "--vary rules.monster_strength=60..300:10 --out t --json"));
    assert_json_is(value_at(summary, "goal"), "'a win rate within 8 points of 40%'");
    assert_true(json_is_true(value_at(summary, "reached")));
    assert_true(number_at(summary, "edits.1.to") > 100);
    json_t *run = parse_strict(
        succeed("playtest run dungeon-tiny --seed 1 --games 500 --patch t/patch.json --json"));
    assert_in_range((int)(100 * number_at(run, "seats.1.win_rate")), 32, 48);

    assert_contains(succeed("playtest tune dungeon-tiny --seed 1 --balance 10% --games 1000 "
                            "--vary rules.monster_strength=90,110 --out u"),
                    "Goal out of reach");
}

static void test_bad_input(void **state)
{
    (void)state;
    assert_fails("playtest tune pig", 2, "give --vary");
    assert_fails(PIG "--games 999", 2, "--games");
    assert_fails(PIG "--balance seats", 2, "\"seat\"");
    assert_fails(PIG "--balance 50%", 2, "for one player");
    assert_fails("playtest tune dungeon --vary rules.party=3", 2, "like --balance 50%");
    assert_fails("playtest tune dungeon --balance 100%", 2, "99%");
    assert_fails("playtest tune dungeon --balance 40% --balance 50%", 2, "only one");
    assert_fails(PIG "--length 9..3", 2, "rising range");
    assert_fails(PIG "--length -4", 2, "rising range");
    assert_fails(PIG "--length 5 --tolerance 1%", 2, "needs --balance");
    assert_fails(PIG "--tolerance 2", 2, "2%");
    assert_fails(PIG "--vary players=2..3", 2, "only the rules");
    assert_fails("playtest tune pig --vary goal=100", 2, "already");
    assert_fails(PIG "--vary goal=-3..0", 2, "no new value");
    assert_fails(PIG "--vary gaol=1..3", 2, "\"goal\"");
    assert_fails("playtest tune talisman --balance final_character", 2, "arises in play");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_patch_alone_gives_the_confirmed_games),
        scratch_test(test_same_bytes_at_any_thread_count),
        scratch_test(test_says_when_the_goal_is_out_of_reach),
        scratch_test(test_too_few_games_confirm_nothing),
        scratch_test(test_lowers_a_raised_character),
        scratch_test(test_interrupt_keeps_the_best_so_far),
        scratch_test(test_keeps_files_that_are_not_its_own),
        scratch_test(test_aims_at_a_lone_players_win_rate),
        scratch_test(test_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
