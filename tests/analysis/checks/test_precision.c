#include "analysis/checks/precision.h"

#include "analysis/checks/sections.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

static void looks_are_fixed_and_close_together(void **state)
{
    (void)state;
    assert_int_equal(pt_precision_next_look(0), 200);
    assert_int_equal(pt_precision_next_look(199), 200);
    assert_int_equal(pt_precision_next_look(200), 300);
    assert_int_equal(pt_precision_next_look(4000), 4200);
    for (uint64_t games = 2000; games < 1000000000; games = pt_precision_next_look(games))
        assert_in_range(pt_precision_next_look(games), games + 1, games + games / 20);
}

static const pt_rules two_colours = {
    .category_count = 2,
    .categories = {{.name = "colour", .size = 2, .dealt = true}, {.name = "rank", .size = 9}},
};

#define NARROW "{'win_rate': 0.5, 'ci95': [0.49, 0.51]}"

static pt_precision precision_of(int games, const char *colours)
{
    char text[400];
    snprintf(text, sizeof text,
             "{'games': %d, 'seats': [" NARROW "], 'agents': [" NARROW "], 'facts': {'colour': "
             "[%s], 'rank': [{'win_rate': 0.5, 'ci95': [0, 1]}]}}",
             games, colours);
    json_t *summary = parse_test_json(text);
    pt_precision precision = pt_precision_of(summary, &two_colours, 0.02);
    json_decref(summary);
    return precision;
}

static void the_longer_side_of_the_widest_dealt_interval_decides(void **state)
{
    (void)state;
    assert_true(precision_of(500, NARROW "," NARROW).reached);
    pt_precision rare = precision_of(500, NARROW ", {'win_rate': 0, 'ci95': [0, 0.03]}");
    assert_false(rare.reached);
    assert_near(rare.widest, 0.03, 1e-9);

    /* 500 * (3 / 2)^2 is 1,125. */
    json_t *json = pt_precision_json(&rare);
    assert_int_equal(pt_read_whole(json, "games_needed"), 1200);
    json_decref(json);
}

static void few_games_and_unseen_values_do_not_stop_a_run(void **state)
{
    (void)state;
    assert_false(precision_of(199, NARROW "," NARROW).reached);
    assert_false(precision_of(999, NARROW).reached);
    assert_true(precision_of(1000, NARROW).reached);
    assert_false(precision_of(1000, NARROW ", {'win_rate': 0.5, 'ci95': null}").reached);
}

/* Returns the summary at which a run stops. Only seats decide, so that their luck moves the stop.
 */
static json_t *play_until(mock_run *run, uint64_t seed, double target)
{
    static const pt_rules no_categories = {0};
    pt_tally *tally = mock_tally(run);
    for (uint64_t games = 0;;) {
        for (uint64_t look = pt_precision_next_look(games); games < look;) {
            pt_result result = mock_result(run, seed, ++games);
            pt_tally_add(tally, &result);
        }
        pt_tally *copy = mock_tally(run);
        pt_tally_merge(copy, tally);
        json_t *summary = mock_json_of(run, copy);
        if (pt_precision_of(summary, &no_categories, target).reached) {
            pt_tally_destroy(tally);
            return summary;
        }
        json_decref(summary);
    }
}

/* Where a rate is near 0, a lucky run has a narrow interval and stops early: the worst case. */
static void intervals_cover_at_the_stopping_time(void **state)
{
    (void)state;
    enum { RUNS = 300 };
    static const struct {
        double edge, target;
    } cases[] = {{0, 0.05}, {18, 0.025}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        mock_run run = {.seats = 2, .characters = 2, .seat_edges = {cases[i].edge}};
        double truth = 1 / (2 + cases[i].edge);
        int covered = 0;
        for (uint64_t seed = 1; seed <= RUNS; seed++) {
            json_t *summary = play_until(&run, seed, cases[i].target);
            const json_t *seat = json_array_get(json_object_get(summary, "seats"), 1);
            pt_estimate rate = pt_read_estimate(seat, "win_rate", "ci95");
            covered += rate.low <= truth && truth <= rate.high;
            json_decref(summary);
        }
        /* 95%, give or take two and a half standard errors. */
        assert_in_range(covered, 276, 294);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_are_fixed_and_close_together),
        cmocka_unit_test(the_longer_side_of_the_widest_dealt_interval_decides),
        cmocka_unit_test(few_games_and_unseen_values_do_not_stop_a_run),
        cmocka_unit_test(intervals_cover_at_the_stopping_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
