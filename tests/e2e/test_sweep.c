#include "tests/e2e/shell.h"

#include "sim/load/files.h"

#define GRID "playtest sweep pig --vary players=2,3 --vary goal=20..40:10 --seed 3 --games 300"

static json_t *measure_in(json_t *point, const char *title)
{
    size_t index;
    json_t *measure;
    json_array_foreach (value_at(point, "measures"), index, measure) {
        if (strcmp(json_string_value(value_at(measure, "title")), title) == 0)
            return measure;
    }
    return NULL;
}

static void each_point_is_the_run_with_those_rules(void **state)
{
    (void)state;
    json_t *sweep = parse_strict(succeed(GRID " --json"));
    assert_json_is(value_at(sweep, "axes"), "[{'path': 'players', 'values': [2, 3]},"
                                            " {'path': 'goal', 'values': [20, 30, 40]}]");
    json_t *point = value_at(sweep, "points.5");
    assert_json_is(value_at(point, "values"), "[3, 30]");
    json_t *run = parse_strict(
        succeed("playtest run pig --players 3 --set goal=30 --seed 3 --games 300 --json"));
    assert_true(
        json_equal(value_at(measure_in(point, "Seat 3"), "ci95"), value_at(run, "seats.3.ci95")));
    assert_true(json_equal(value_at(measure_in(point, "Length in rounds"), "value"),
                           value_at(run, "rounds.mean")));
    assert_null(measure_in(value_at(sweep, "points.1"), "Seat 3"));
    assert_true(pt_file_exists("results/sweep-pig-3/report.html"));
}

static void gives_the_same_bytes_at_any_thread_count(void **state)
{
    (void)state;
    succeed(GRID " --threads 1 --out a >a.txt && " GRID " --threads 5 --out b >b.txt && "
                 "cmp a.txt b.txt && cmp a/summary.json b/summary.json");
    assert_contains(read_text("a.txt"), "Rows are values of players, and columns goal.");
}

/* With a goal of 2, the first seat wins 5 times in 6 on its first roll. */
static void names_the_fairest_point_and_measures_it_again(void **state)
{
    (void)state;
    const char *report =
        succeed("playtest sweep pig --vary goal=2,100 --seed 3 --games 400 --out a");
    assert_contains(report, "1. Nearest to fair is goal=100, as the rules are now: on fresh seeds");
    assert_contains(report, "Every other point that was judged is clearly less fair.");
    assert_contains(report, "Seat 1: wins\n");
    succeed(line_after(report, "in full:"));

    json_t *sweep = parse_strict(read_text("a/summary.json"));
    json_t *picked = measure_in(value_at(sweep, "points.2"), "Gap between the best and worst seat");
    assert_false(json_equal(value_at(picked, "value"), value_at(sweep, "nearest.fresh.value")));
}

static void games_that_never_end_are_not_fair(void **state)
{
    (void)state;
    json_t *sweep = parse_strict(
        succeed("playtest sweep pig --vary goal=2,1000 --max-turns 10 --games 200 --json"));
    assert_json_is(value_at(sweep, "nearest.values"), "[2]");
}

static void no_player_count_is_called_the_fairest(void **state)
{
    (void)state;
    assert_contains(succeed("playtest sweep pig --vary players=2,6 --games 100 --seed 1 --out a"),
                    "No point is named nearest to fair");
    assert_json_is(value_at(parse_strict(read_text("a/summary.json")), "nearest"), "null");
}

static void follows_the_subject_that_is_varied(void **state)
{
    (void)state;
    json_t *sweep = parse_strict(succeed(
        "playtest sweep talisman --vary characters.wizard.craft=+-1 --games 30 --seed 1 --json"));
    assert_json_is(value_at(sweep, "plotted.1.subject"), "'wizard'");
    assert_json_is(value_at(sweep, "nearest.fresh.subject"), "'wizard'");

    sweep = parse_strict(succeed("playtest sweep pig --agent hold --vary agent.2=random,greedy "
                                 "--games 200 --seed 1 --json"));
    assert_json_is(value_at(sweep, "plotted.1.title"), "'Agent 2'");
    assert_true(json_number_value(
                    value_at(measure_in(value_at(sweep, "points.1"), "Agent 2"), "value")) < 0.4);
}

static void each_ranks_edits_and_lists_the_rest(void **state)
{
    (void)state;
    const char *report =
        succeed("playtest sweep pig --each goal=0,100,99,20,60 --games 300 --seed 3 --out a");
    assert_contains(report, "1. goal=20: ");
    json_t *entries = value_at(parse_strict(read_text("a/summary.json")), "entries");
    static const char *const expected[][2] = {{"goal=20", "significant"},
                                              {"goal=60", "significant"},
                                              {"goal=99", "not_significant"},
                                              {"goal=100", "unchanged"},
                                              {"goal=0", "invalid"}};
    assert_int_equal(json_array_size(entries), PT_COUNT(expected));
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *entry = json_array_get(entries, i);
        assert_string_equal(json_string_value(value_at(entry, "setting")), expected[i][0]);
        assert_string_equal(json_string_value(value_at(entry, "status")), expected[i][1]);
    }
    json_t *diff =
        parse_strict(succeed("playtest diff pig --set goal=20 --games 300 --seed 3 --json"));
    assert_true(
        json_equal(value_at(entries, "1.changes.1.ci95"), value_at(diff, "changes.1.ci95")));
}

static void each_takes_one_entry_at_a_time_and_keeps_names_as_text(void **state)
{
    (void)state;
    write_json("name.json", "{'characters': {'elf': {'name': '<b>%s\\'Elf'}}}");
    const char *report = succeed(
        "playtest sweep talisman --patch name.json --each 'characters.*.text=x' --games 2" QUICK);
    assert_contains(report, "11 edits");
    assert_contains(report, "Edits that change nothing\n  Barbarian");
    assert_contains(report, "Dwarf, <b>%s\"Elf, ");
}

static void a_bot_keeps_one_file_for_all_points(void **state)
{
    (void)state;
    write_text("bot.sh", "echo oops >&2\n");
    assert_fails("playtest sweep pig --vary goal=30,40 --games 20 --agent 'exec:sh bot.sh' --out a",
                 2, "its standard error is in a/agent-1.stderr");
    assert_contains(read_text("a/agent-1.stderr"), "oops");
}

static void refuses_before_playing(void **state)
{
    (void)state;
    assert_fails("playtest sweep pig", 2, "needs something to vary");
    assert_fails("playtest sweep pig --vary goal=1 --each goal=2", 2, "only one kind");
    assert_fails("playtest sweep pig --vary goal=50,0 --games 1e9", 2, "goal=0");
    assert_fails("playtest sweep pig --vary goal=5,6 --vary GOAL=7", 2, "goal is varied twice");
    assert_fails("playtest sweep pig --vary goal=1..999 --vary players=2..4", 2, "2997 points");
    assert_fails("playtest sweep talisman --each 'adventure.*.copy=0'", 2, "no edit is valid");
    assert_fails("playtest sweep talisman --each 'adventure.*.copies=1..99'", 2,
                 "the limit is 1000");
    assert_false(pt_file_exists("results"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_point_is_the_run_with_those_rules),
        scratch_test(gives_the_same_bytes_at_any_thread_count),
        scratch_test(names_the_fairest_point_and_measures_it_again),
        scratch_test(games_that_never_end_are_not_fair),
        scratch_test(no_player_count_is_called_the_fairest),
        scratch_test(follows_the_subject_that_is_varied),
        scratch_test(each_ranks_edits_and_lists_the_rest),
        scratch_test(each_takes_one_entry_at_a_time_and_keeps_names_as_text),
        scratch_test(a_bot_keeps_one_file_for_all_points),
        scratch_test(refuses_before_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
