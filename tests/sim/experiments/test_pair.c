/* The paired comparison on the toy game, where the truth is known. */
#include "sim/experiments/pair.h"

#include "analysis/experiments/diff.h"
#include "analysis/experiments/fairness.h"
#include "tests/sim/toy_match.h"

#include <math.h>

enum { RUNS = 200, GAMES = 150 };

static pt_match race(const char *settings)
{
    return toy_match("toy", settings, PT_WORDS("random", "random", "random"));
}

typedef struct {
    pt_contrast *contrast;
    pt_changes changes;
} comparison;

static comparison compare(const pt_match *before, const pt_match *after, pt_games games)
{
    pt_error error = {0};
    pt_contrast *contrast = pt_pair_play(&(pt_runner){.threads = 1}, before, after, games, &error);
    assert_no_error(&error);
    pt_changes changes = pt_contrast_changes(contrast);
    assert_true(pt_changes_judge(&changes, 1, 0, &error));
    return (comparison){contrast, changes};
}

static pt_games games_of_run(int run)
{
    return (pt_games){1 + (uint64_t)run * GAMES, GAMES};
}

static const pt_change *role(const pt_changes *changes, const char *name)
{
    return pt_changes_find(changes,
                           &(pt_measure){.type = PT_OF_DEALT, .kind = "role", .subject = name});
}

static bool covers(pt_estimate estimate, double truth)
{
    return estimate.low <= truth && truth <= estimate.high;
}

/* Bounds are three standard errors about 5% and 95%. */
static void assert_calibrated(const pt_match *before, const pt_match *after, bool only_win_rates)
{
    int alarms = 0;
    int intervals = 0;
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        comparison found = compare(before, after, games_of_run(run));
        bool alarm = false;
        for (int i = 0; i < found.changes.count; i++) {
            const pt_change *change = &found.changes.items[i];
            bool is_balance = pt_is_balance(change->measure);
            alarm |= change->significant && (is_balance || !only_win_rates);
            intervals += is_balance;
            covered += is_balance && covers(change->difference.delta, 0);
        }
        alarms += alarm;
        pt_contrast_destroy(found.contrast);
    }
    print_message("%d of %d runs raised an alarm; %d of %d intervals covered\n", alarms, RUNS,
                  covered, intervals);
    assert_in_range(alarms, 0, 19);
    assert_in_range(1000 * covered / intervals, 930, 975);
}

static void a_longer_race_favours_nobody(void **state)
{
    (void)state;
    pt_match before = race("'goal': 12");
    pt_match after = race("'goal': 16");
    assert_calibrated(&before, &after, true);
    pt_match_free(&before);
    pt_match_free(&after);
}

static void intervals_hold_when_roles_sit_elsewhere(void **state)
{
    (void)state;
    pt_match before = race("'goal': 12");
    pt_match after = race("'goal': 12");
    after.seed++;
    assert_calibrated(&before, &after, false);

    /* With no luck in common, there is next to nothing to save. */
    comparison found = compare(&before, &after, (pt_games){1, 4000});
    assert_true(found.changes.games_saved < 200);
    pt_contrast_destroy(found.contrast);
    pt_match_free(&before);
    pt_match_free(&after);
}

typedef struct {
    double wins, seats;
} plain_count;

static void count_first_role(void *user, const pt_result *result)
{
    plain_count *count = user;
    for (int seat = 0; seat < 3; seat++) {
        if (result->facts[seat].categories[0] == 0) {
            count->wins += (double)result->outcome.wins[seat] / PT_WIN;
            count->seats++;
        }
    }
}

static void a_planted_edge_is_found_and_its_intervals_cover(void **state)
{
    (void)state;
    pt_match before = race("'goal': 12");
    pt_match after = race("'goal': 12, 'roles': {'ant': {'lead': 3}}");
    pt_error error = {0};
    plain_count count = {0};
    assert_true(pt_trial_each(&(pt_runner){.threads = 1}, &after, (pt_games){1000000, 60000},
                              count_first_role, &count, &error));
    double truth = count.wins / count.seats - 1.0 / 3;

    int covered = 0;
    int gaps_covered = 0;
    for (int run = 0; run < RUNS; run++) {
        comparison found = compare(&before, &after, games_of_run(run));
        covered += covers(role(&found.changes, "ant")->difference.delta, truth);
        /* The other four roles share the ant's gain as their loss, and the seats stay even. */
        gaps_covered += covers(pt_gap_of(&found.changes, "role").size, 1.25 * truth) &&
                        pt_gap_of(&found.changes, "seat").size.low == 0;
        pt_contrast_destroy(found.contrast);
    }
    print_message("%d and %d of %d intervals covered\n", covered, gaps_covered, RUNS);
    assert_in_range(covered, 180, 199);
    assert_in_range(gaps_covered, 175, RUNS);

    comparison found = compare(&before, &after, (pt_games){1, 4000});
    const pt_change *ranked[64];
    assert_true(pt_changes_rank(&found.changes, ranked) > 0);
    assert_ptr_equal(ranked[0], role(&found.changes, "ant"));
    assert_true(found.changes.games_saved > 4000);

    /* The game that the finding names shows it. */
    plain_count counts[2] = {{0, 0}, {0, 0}};
    pt_games shown = {ranked[0]->game, 1};
    pt_trial_each(&(pt_runner){0}, &before, shown, count_first_role, &counts[0], &error);
    pt_trial_each(&(pt_runner){0}, &after, shown, count_first_role, &counts[1], &error);
    assert_true(counts[1].wins > counts[0].wins);

    /* A clear change can still be too small to matter. */
    assert_true(pt_changes_judge(&found.changes, 1, 0.4, &error));
    assert_true(ranked[0]->is_clear && !ranked[0]->significant);
    pt_contrast_destroy(found.contrast);
    pt_match_free(&before);
    pt_match_free(&after);
}

static void the_correction_counts_every_list(void **state)
{
    (void)state;
    const pt_measure seat = {.type = PT_OF_SEAT};
    pt_change items[3];
    pt_changes lists[3];
    const double p_values[] = {0.01, 0.03, 0.04};
    for (int i = 0; i < 3; i++) {
        items[i] = (pt_change){.measure = &seat, .tested = true};
        items[i].difference = (pt_difference){.delta.value = 0.1, .p_value = p_values[i]};
        lists[i] = (pt_changes){.items = &items[i], .count = 1};
    }
    /* Holm's steps are 0.05 / 3, 0.05 / 2 and 0.05, and the first miss ends them. */
    assert_true(pt_changes_judge(lists, 3, 0, &(pt_error){0}));
    assert_true(items[0].significant && !items[1].significant && !items[2].significant);
}

static void a_seat_on_one_side_only_is_not_compared(void **state)
{
    (void)state;
    pt_match before = race("");
    pt_match after = toy_match("toy", "", PT_WORDS("random", "random"));
    comparison found = compare(&before, &after, (pt_games){1, 500});
    const pt_change *third = pt_changes_find(
        &found.changes, &(pt_measure){.type = PT_OF_SEAT, .kind = "seat", .subject = "3"});
    json_t *json = pt_change_json(third);
    assert_true(json_is_real(json_object_get(json, "before")));
    for (const char *const *key = PT_WORDS("after", "delta", "ci95"); *key; key++)
        assert_true(json_is_null(json_object_get(json, *key)));
    /* That each of fewer seats wins more is no news. */
    assert_false(role(&found.changes, "ant")->significant);

    pt_outline outline = {.agents = "with random agents"};
    pt_diff_outline(&outline, &found.changes, false);
    const char *last =
        json_string_value(json_array_get(outline.notes, json_array_size(outline.notes) - 1));
    assert_contains(last, "Seen only before the change, and so not compared: Seat 3");
    pt_outline_free(&outline);
    json_decref(json);
    pt_contrast_destroy(found.contrast);
    pt_match_free(&before);
    pt_match_free(&after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_longer_race_favours_nobody),
        scratch_test(intervals_hold_when_roles_sit_elsewhere),
        scratch_test(a_planted_edge_is_found_and_its_intervals_cover),
        scratch_test(the_correction_counts_every_list),
        scratch_test(a_seat_on_one_side_only_is_not_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
