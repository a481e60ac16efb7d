#include "analysis/compare/ladder.h"

#include "engine/rng.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

static void the_trace_matches_values_worked_by_hand(void **state)
{
    (void)state;
    /* Rescaled 0.2, 0.4, 0.6: the line goes on to 0.8, and the mean square is 0.56 / 3. */
    assert_near(pt_skill_trace((double[]){0.6, 0.7, 0.8}, 3), 0.8 + 0.2 * 0.56 / 3, 1e-12);
    /* 0.6, 0.2: the line goes on to -0.2, which is kept at 0. */
    assert_near(pt_skill_trace((double[]){0.8, 0.6}, 2), 0.2, 1e-12);
    /* 0.4, 0.8: it goes on to 1.2, which is kept at 1. */
    assert_near(pt_skill_trace((double[]){0.7, 0.9}, 2), 1, 1e-12);
    /* 0.4, 0.2, 0.4, 0.2: a mean of 0.3 and a slope of -0.04 give 0.2; the mean square is 0.1. */
    assert_near(pt_skill_trace((double[]){0.7, 0.6, 0.7, 0.6}, 4), 0.28, 1e-12);
    assert_near(pt_skill_trace((double[]){0.5, 0.5, 0.5}, 3), 0, 1e-12);
    assert_near(pt_skill_trace((double[]){1, 1, 1}, 3), 1, 1e-12);
}

static void each_budget_meets_the_next(void **state)
{
    (void)state;
    pt_schedule schedule = {.agents = 4, .gauntlet = PT_GAUNTLET_LADDER};
    assert_int_equal(pt_schedule_block_games(&schedule), 6);
    int agents[3];
    pt_schedule_seat(&schedule, 11, 3, agents);
    assert_memory_equal(agents, ((int[]){2, 3, 2}), sizeof agents);
    pt_schedule_seat(&schedule, 4, 3, agents);
    assert_memory_equal(agents, ((int[]){2, 1, 2}), sizeof agents);
}

enum { RUNGS = 5, BLOCKS = 100, LADDERS = 400 };

/* One block in three gives all its rungs the same luck, as games that share a deal may. */
static void play_block(pt_contest *contest, const double *scores, pt_rng *rng)
{
    pt_scored_game games[2 * RUNGS];
    bool shared = pt_rng_below(rng, 3) == 0;
    uint32_t luck[2] = {pt_rng_below(rng, 1000), pt_rng_below(rng, 1000)};
    for (int i = 0; i < 2 * RUNGS; i++) {
        uint32_t roll = shared ? luck[i % 2] : pt_rng_below(rng, 1000);
        bool larger_wins = roll < 1000 * scores[RUNGS - 1 - i / 2];
        bool larger_starts = i % 2 == 0;
        games[i] = (pt_scored_game){.key = 1, .score = larger_wins == larger_starts ? PT_WIN : 0};
    }
    pt_contest_add_block(contest, games);
}

static void assert_covered(const double *scores, double truth, double widest)
{
    static pt_standings standings;
    pt_schedule schedule = {.agents = RUNGS + 1, .gauntlet = PT_GAUNTLET_LADDER};
    pt_rng rng = pt_rng_seeded(7, 1);
    int covered = 0;
    double width = 0;
    for (int ladder = 0; ladder < LADDERS; ladder++) {
        pt_contest *contest = pt_contest_create(&schedule, false, NULL);
        for (int block = 0; block < BLOCKS; block++)
            play_block(contest, scores, &rng);
        pt_contest_standings(contest, &standings);
        pt_estimate trace = pt_skill_trace_estimate(&standings.table);
        covered += trace.low <= truth && truth <= trace.high;
        width += (trace.high - trace.low) / LADDERS;
        pt_contest_destroy(contest);
    }
    /* 95%, less two standard errors. */
    assert_in_range(covered, 371, LADDERS);
    assert_true(width < widest);
}

static void the_interval_covers_the_true_trace(void **state)
{
    (void)state;
    /* A rescaled rung has a standard error of 0.07, and the line's prediction one of 0.075. */
    assert_covered((double[]){0.5, 0.5, 0.5, 0.5, 0.5}, 0, 0.2);
    assert_covered((double[]){0.65, 0.65, 0.65, 0.65, 0.65}, 0.3 + 0.7 * 0.09, 0.4);
    assert_covered((double[]){0.9, 0.8, 0.7, 0.6, 0.5}, 1.2 / 5, 0.25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_matches_values_worked_by_hand),
        cmocka_unit_test(each_budget_meets_the_next),
        cmocka_unit_test(the_interval_covers_the_true_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
