/* Many seeded runs with known truths. Each bound is about three standard errors from its target. */
#include "analysis/figures.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

#include <math.h>

enum { CHARACTERS = PT_BY_CATEGORY };

static int covers(pt_estimate estimate, double truth)
{
    return estimate.low <= truth && truth <= estimate.high;
}

static void assert_covers_95(int covered, int runs)
{
    assert_near((double)covered / runs, 0.95, 3 * sqrt(0.95 * 0.05 / runs) + 0.005);
}

static void win_rate_intervals_cover_the_truth(void **unused)
{
    (void)unused;
    enum { RUNS = 1000 };
    /* Three characters in four seats, so that one is always doubled. Of the games, 81% are won. */
    mock_run run = {.seats = 4,
                    .characters = 3,
                    .repeats = true,
                    .agents = {0, 0, 0, 1},
                    .agent_edges = {2},
                    .unfinished = 0.1,
                    .drawn = 0.1,
                    .headline_only = true};
    int seat = 0;
    int character = 0;
    int strong = 0;
    int weak = 0;
    int unfinished = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        pt_summary *summary = mock_summary(&run, seed, 200);
        seat += covers(summary->tables[PT_BY_SEAT].rows[0].win_rate, 0.81 / 4);
        character += covers(summary->tables[CHARACTERS].rows[0].win_rate, 0.81 / 4);
        strong += covers(summary->tables[PT_BY_AGENT].rows[0].win_rate, 0.81 * 3 / 10);
        weak += covers(summary->tables[PT_BY_AGENT].rows[1].win_rate, 0.81 / 10);
        unfinished += covers(summary->unfinished_rate, 0.1);
        pt_summary_destroy(summary);
    }
    assert_covers_95(seat, RUNS);
    assert_covers_95(character, RUNS);
    assert_covers_95(strong, RUNS);
    assert_covers_95(weak, RUNS);
    assert_covers_95(unfinished, RUNS);
}

static void intervals_cover_where_seats_move_together(void **unused)
{
    (void)unused;
    enum { RUNS = 1000 };
    mock_run run = {.seats = 4,
                    .characters = 2,
                    .repeats = true,
                    .shared = 0.5,
                    .drawn = 0.2,
                    .has_points = true,
                    .headline_only = true};
    int everyone = 0;
    int character = 0;
    int spells = 0;
    int spells_by_character = 0;
    int points = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        pt_summary *summary = mock_summary(&run, seed, 150);
        const pt_row *wizard = &summary->tables[CHARACTERS].rows[MOCK_WIZARD];
        everyone += covers(summary->tables[PT_BY_AGENT].rows[0].win_rate, 0.2);
        character += covers(wizard->win_rate, 0.2);
        spells += covers(summary->counts[1], 4);
        spells_by_character += covers(wizard->counts[1], 4);
        points += covers(wizard->points, 2);
        pt_summary_destroy(summary);
    }
    assert_covers_95(everyone, RUNS);
    assert_covers_95(character, RUNS);
    assert_covers_95(spells, RUNS);
    assert_covers_95(spells_by_character, RUNS);
    assert_covers_95(points, RUNS);
}

/* The share of runs that call a seat or a character unfair. */
static double false_finding_rate(mock_run run, int runs, int games)
{
    int alarms = 0;
    for (int seed = 0; seed < runs; seed++) {
        pt_summary *summary = mock_summary(&run, (uint64_t)seed, games);
        bool alarm = false;
        for (int i = 0; i < summary->finding_count; i++)
            alarm |= strcmp(summary->findings[i].kind, "unfinished") != 0;
        alarms += alarm;
        pt_summary_destroy(summary);
    }
    return (double)alarms / runs;
}

static void a_fair_game_gets_a_finding_in_about_one_run_in_twenty(void **unused)
{
    (void)unused;
    double rate = false_finding_rate((mock_run){.seats = 4, .headline_only = true}, 1000, 400);
    assert_near(rate, 0.04, 0.025);
}

static void awkward_fair_games_get_no_more_findings(void **unused)
{
    (void)unused;
    const mock_run runs[] = {
        {.seats = 2, .unfinished = 0.7},
        {.seats = 6, .characters = 3, .repeats = true, .shared = 0.3, .drawn = 0.3},
        {.seats = 3, .agents = {0, 1, 1}, .agent_edges = {20}},
        {.seats = 3, .agents = {0, 1, 1}, .agent_edges = {20}, .fixed_seats = true},
    };
    for (int i = 0; i < PT_COUNT(runs); i++)
        assert_near(false_finding_rate(runs[i], 400, 151), 0, 0.08);
}

static void a_handful_of_games_gets_no_more_findings(void **unused)
{
    (void)unused;
    mock_run crowd = {.seats = PT_MAX_SEATS, .repeats = true};
    assert_near(false_finding_rate(crowd, 50, 1), 0, 0);
    assert_near(false_finding_rate(crowd, 400, 5), 0, 0.08);
    assert_near(false_finding_rate(crowd, 400, 30), 0, 0.08);
}

static void a_planted_edge_of_three_points_is_the_first_finding(void **unused)
{
    (void)unused;
    /* The wizard's weight w gives it w / (w + 3) = 28%. */
    mock_run run = {.seats = 4, .character_edges = {[MOCK_WIZARD] = 1.0 / 6}};
    for (uint64_t seed = 0; seed < 5; seed++) {
        pt_summary *summary = mock_summary(&run, seed, 20000);
        assert_true(summary->finding_count >= 1);
        assert_string_equal(summary->findings[0].subject, "wizard");
        assert_near(summary->findings[0].rate.value, 0.28, 0.016);
        pt_summary_destroy(summary);
    }
}

static void the_gap_that_could_be_missed_is_found_four_times_in_five(void **unused)
{
    (void)unused;
    enum { RUNS = 400, GAMES = 300 };
    mock_run run = {.seats = 4, .headline_only = true};
    pt_summary *fair = mock_summary(&run, 0, GAMES);
    double rate = 0.25 + fair->tables[PT_BY_SEAT].could_miss;
    pt_summary_destroy(fair);

    run.seat_edges[2] = 3 * rate / (1 - rate) - 1;
    int found = 0;
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        pt_summary *summary = mock_summary(&run, seed, GAMES);
        found += summary->tables[PT_BY_SEAT].rows[2].verdict == PT_ABOVE_FAIR;
        pt_summary_destroy(summary);
    }
    assert_near((double)found / RUNS, 0.8, 0.06);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(win_rate_intervals_cover_the_truth),
        cmocka_unit_test(intervals_cover_where_seats_move_together),
        cmocka_unit_test(a_fair_game_gets_a_finding_in_about_one_run_in_twenty),
        cmocka_unit_test(awkward_fair_games_get_no_more_findings),
        cmocka_unit_test(a_handful_of_games_gets_no_more_findings),
        cmocka_unit_test(a_planted_edge_of_three_points_is_the_first_finding),
        cmocka_unit_test(the_gap_that_could_be_missed_is_found_four_times_in_five),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
