#include "tests/e2e/shell.h"

#include "sim/load/files.h"

#include <math.h>

#define PIG "playtest diff pig --set goal=30 --seed 3 --games 700"

static json_t *change_in(json_t *summary, const char *kind, const char *subject)
{
    size_t index;
    json_t *change;
    json_array_foreach (value_at(summary, "changes"), index, change) {
        if (strcmp(json_string_value(value_at(change, "kind")), kind) == 0 &&
            strcmp(json_string_value(value_at(change, "subject")), subject) == 0)
            return change;
    }
    fail_msg("no change for %s %s", kind, subject);
    return NULL;
}

static void each_side_is_the_run_with_those_rules(void **state)
{
    (void)state;
    json_t *diff = parse_strict(succeed(PIG " --json"));
    json_t *before = parse_strict(succeed("playtest run pig --seed 3 --games 700 --json"));
    json_t *after =
        parse_strict(succeed("playtest run pig --set goal=30 --seed 3 --games 700 --json --out a"));
    json_t *seat = change_in(diff, "seat", "2");
    assert_true(json_equal(value_at(seat, "before"), value_at(before, "seats.2.win_rate")));
    assert_true(json_equal(value_at(seat, "after_ci95"), value_at(after, "seats.2.ci95")));
    json_t *length = change_in(diff, "length", "rounds");
    double shortening = json_number_value(value_at(after, "rounds.mean")) -
                        json_number_value(value_at(before, "rounds.mean"));
    assert_true(fabs(json_number_value(value_at(length, "delta")) - shortening) < 2e-6);
    assert_true(json_is_true(value_at(length, "significant")));

    assert_true(json_equal(diff, parse_strict(read_text("results/diff-pig-3/summary.json"))));
    json_t *manifest = parse_strict(read_text("results/diff-pig-3/run.json"));
    assert_json_is(value_at(manifest, "rules.goal"), "100");
    assert_json_is(value_at(manifest, "experiment.after.rules.goal"), "30");
    assert_contains(read_text("results/diff-pig-3/report.html"), "--set goal=30");
    assert_fails(PIG, 2, "pass --force");
}

static void gives_the_same_bytes_at_any_thread_count(void **state)
{
    (void)state;
    succeed(PIG
            " --threads 1 --out a >a.txt && " PIG " --threads 5 --out b >b.txt && "
            "cmp a.txt b.txt && cmp a/summary.json b/summary.json && cmp a/run.json b/run.json");
}

static void names_a_game_that_replays_differently(void **state)
{
    (void)state;
    const char *report = succeed(PIG);
    assert_contains(report, ". Games last ");
    assert_contains(report, "The pairing saved about ");
    assert_contains(report, "700 of 700 games went differently");
    const char *first = line_after(report, "before and after:");
    const char *second = line_after(report, first);
    assert_contains(second, "--set goal=30");
    assert_string_not_equal(succeed(first), succeed(second));
}

static void says_what_it_could_have_missed(void **state)
{
    (void)state;
    const char *report = succeed("playtest diff pig --set goal=99 --seed 3 --games 300");
    assert_contains(report, "No difference found by seat; a change of up to ");
}

static void a_change_that_changes_nothing_gives_exactly_zero(void **state)
{
    (void)state;
    write_json("words.json", "{'characters': {'wizard': {'text': 'Other words.'}}}");
    json_t *diff =
        parse_strict(succeed("playtest diff talisman --patch words.json --games 60 --json" QUICK));
    assert_true(json_array_size(value_at(diff, "changes")) > 20);
    size_t index;
    json_t *change;
    json_array_foreach (value_at(diff, "changes"), index, change) {
        assert_json_is(value_at(change, "delta"), "0.0");
        assert_json_is(value_at(change, "ci95"), "[0.0, 0.0]");
        assert_json_is(value_at(change, "significant"), "false");
    }
    assert_json_is(value_at(diff, "findings"), "[]");
    assert_contains(json_string_value(value_at(diff, "notes.1")), "The change changed nothing");
}

static void compares_two_packs_under_shared_settings(void **state)
{
    (void)state;
    write_json("short.json", "{'format': 1, 'game': 'pig', 'goal': 30}");
    json_t *packs =
        parse_strict(succeed("playtest diff pig short.json --seed 3 --games 700 --json --out a"));
    assert_true(json_equal(value_at(packs, "changes"),
                           value_at(parse_strict(succeed(PIG " --json")), "changes")));
    const char *report = succeed("playtest diff pig short.json --set goal=20 --games 50");
    assert_contains(report, "before  pig with goal=20");
    assert_contains(report, "The rules are the same on both sides");
}

static void a_removed_character_is_on_one_side_only(void **state)
{
    (void)state;
    json_t *diff = parse_strict(succeed(
        "playtest diff talisman --set characters.elf=null --seed 1 --games 60 --json" QUICK));
    assert_json_is(value_at(change_in(diff, "character", "elf"), "delta"), "null");
    assert_true(json_is_number(value_at(change_in(diff, "character", "wizard"), "delta")));
}

static void games_that_nobody_wins_are_pointed_out(void **state)
{
    (void)state;
    const char *report = succeed("playtest diff talisman --set characters.wizard.craft=6 "
                                 "--max-turns 8 --games 100 --seed 7 --out a");
    assert_contains(report, "Most games do not finish");
    assert_json_is(value_at(parse_strict(read_text("a/summary.json")), "games_saved"), "null");
    assert_null(strstr(succeed(PIG), "do not finish"));
}

static void refuses_what_is_no_comparison(void **state)
{
    (void)state;
    assert_fails("playtest diff pig", 2, "diff needs a change");
    assert_fails("playtest diff pig kuhn", 2, "two versions of one game");
    assert_fails("playtest diff pig pig pig", 2, "unexpected \"pig\"");
    assert_fails("playtest diff pig --set gaol=3", 2, "did you mean \"goal\"?");
    assert_false(pt_file_exists("results"));
}

static void an_interrupt_reports_the_games_so_far(void **state)
{
    (void)state;
    const char *shown =
        on_terminal("", "diff pig --set goal=30 --games 1e10 --seed 3 --out cut", " left");
    assert_contains(shown, "interrupted");
    /* On a slow machine, the first games may not have ended. */
    if (strstr(shown, "before there was anything to report")) {
        assert_false(pt_file_exists("cut/run.json"));
        return;
    }
    succeed("playtest diff pig --set goal=30 --seed 3 --out whole --games "
            "$(sed -n 's/^  \"games\": \\([0-9]*\\),/\\1/p' cut/summary.json) && "
            "jq . whole/summary.json >shorter && "
            "jq 'del(.partial, .notes[0])' cut/summary.json | cmp - shorter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_side_is_the_run_with_those_rules),
        scratch_test(gives_the_same_bytes_at_any_thread_count),
        scratch_test(names_a_game_that_replays_differently),
        scratch_test(says_what_it_could_have_missed),
        scratch_test(a_change_that_changes_nothing_gives_exactly_zero),
        scratch_test(compares_two_packs_under_shared_settings),
        scratch_test(a_removed_character_is_on_one_side_only),
        scratch_test(games_that_nobody_wins_are_pointed_out),
        scratch_test(refuses_what_is_no_comparison),
        scratch_test(an_interrupt_reports_the_games_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
