/* Simulated agents whose true strength is known. Each limit is the promised rate with three
 * standard errors of the simulation allowed for. */
#include "analysis/compare/contest.h"
#include "tests/support/testing.h"

#include <math.h>

static double uniform(pt_rng *rng)
{
    return pt_rng_next(rng) / 4294967296.0;
}

static double true_score(double lead)
{
    return 1 / (1 + pow(10, -lead / 400));
}

static void assert_rate_at_most(int count, int trials, double rate)
{
    double limit = rate + 3 * sqrt(rate * (1 - rate) / trials);
    print_message("%d of %d; the limit is %.0f\n", count, trials, limit * trials);
    assert_true(count <= limit * trials);
}

typedef struct {
    pt_sprt_plan plan;
    double draws;     /* the share of games that nobody wins */
    double draw_part; /* the first seat's agent's part of such a game */
    int trials;
} test_case;

/* A pair whose mean is `score`. The second game has the seats swapped. */
static double play_pair(const test_case *setup, double score, pt_rng *rng)
{
    double win = (score - setup->draws / 2) / (1 - setup->draws);
    double total = 0;
    for (int game = 0; game < 2; game++) {
        double drawn = game == 0 ? setup->draw_part : 1 - setup->draw_part;
        total += uniform(rng) < setup->draws ? drawn : uniform(rng) < win;
    }
    return total / 2;
}

static int count_verdicts(const test_case *setup, double lead, pt_sprt_verdict verdict)
{
    pt_rng rng = pt_rng_seeded(1, (uint64_t)verdict);
    int count = 0;
    for (int trial = 0; trial < setup->trials; trial++) {
        pt_sprt test;
        assert_true(pt_sprt_init(&test, &setup->plan, 9));
        while (test.verdict == PT_SPRT_UNDECIDED) {
            pt_sprt_add(&test, (pt_score_count){play_pair(setup, true_score(lead), &rng), 1});
            pt_sprt_judge(&test, test.pairs);
        }
        count += test.verdict == verdict;
        pt_sprt_free(&test);
    }
    return count;
}

static void the_sequential_test_keeps_its_error_rates(void **state)
{
    (void)state;
    static const test_case cases[] = {
        {{0, 40, 0.05, 0.05}, 0, 0.5, 600},       /* long tests */
        {{0, 100, 0.05, 0.05}, 0, 0.5, 1500},     /* short ones */
        {{0, 25, 0.05, 0.05}, 0.85, 0.5, 600},    /* first pairs that often all look alike */
        {{-30, 30, 0.02, 0.15}, 0.4, 0.6, 1000},  /* five seats, and unequal rates */
        {{300, 450, 0.05, 0.05}, 0.02, 0.5, 800}, /* a rare loss */
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        const test_case *setup = &cases[i];
        const pt_sprt_plan *plan = &setup->plan;
        assert_rate_at_most(count_verdicts(setup, plan->elo0, PT_SPRT_H1), setup->trials,
                            plan->alpha);
        assert_rate_at_most(count_verdicts(setup, plan->elo1, PT_SPRT_H0), setup->trials,
                            plan->beta);
    }
}

typedef struct {
    pt_schedule schedule;
    double elo[4]; /* they average 0 */
    int blocks;
    double shared_luck; /* the chance that one draw decides all games of a block */
    bool roomy;         /* there are too few losses for an interval to be tight */
} rating_case;

static void play_block(const rating_case *setup, pt_contest *contest, pt_rng *rng)
{
    pt_scored_game games[12] = {{0}};
    bool shared = uniform(rng) < setup->shared_luck;
    double luck = uniform(rng);
    for (int game = 0; game < pt_schedule_block_games(&setup->schedule); game++) {
        pt_pairing pairing = pt_schedule_pairing(&setup->schedule, game / 2);
        double score = true_score(setup->elo[pairing.first] - setup->elo[pairing.second]);
        bool first_wins = (shared ? luck : uniform(rng)) < score;
        games[game].score = first_wins == (game % 2 == 0) ? PT_WIN : 0;
    }
    pt_contest_add_block(contest, games);
}

static void count_misses(const rating_case *setup, pt_rng *rng, int *misses)
{
    static pt_standings standings;
    pt_contest *contest = pt_contest_create(&setup->schedule, false, NULL);
    for (int block = 0; block < setup->blocks; block++)
        play_block(setup, contest, rng);
    pt_contest_standings(contest, &standings);
    pt_contest_destroy(contest);
    for (int agent = 0; agent < setup->schedule.agents; agent++) {
        pt_estimate rating = standings.ratings[agent];
        assert_true(isfinite(rating.low) && isfinite(rating.high));
        assert_true(rating.low < rating.value && rating.value < rating.high);
        misses[agent] += setup->elo[agent] < rating.low || setup->elo[agent] > rating.high;
    }
}

static void rating_intervals_keep_their_coverage(void **state)
{
    (void)state;
    enum { TRIALS = 500 };
    static const rating_case cases[] = {
        {{2, false}, {40, -40}, 200, 0, false},
        {{2, false}, {40, -40}, 8, 0, true},
        {{2, false}, {350, -350}, 50, 0.5, true},
        {{4, false}, {150, 20, -50, -120}, 100, 0, false},
        {{4, false}, {150, 20, -50, -120}, 100, 0.8, false},
        {{4, true}, {-60, 200, 0, -140}, 100, 0.5, false},
        {{3, false}, {600, -250, -350}, 30, 0.5, true},
    };
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_rng rng = pt_rng_seeded(2, (uint64_t)i);
        int misses[4] = {0};
        for (int trial = 0; trial < TRIALS; trial++)
            count_misses(&cases[i], &rng, misses);
        for (int agent = 0; agent < cases[i].schedule.agents; agent++) {
            assert_rate_at_most(misses[agent], TRIALS, 0.05);
            assert_true(cases[i].roomy || misses[agent] > 0.02 * TRIALS);
        }
    }
}

/* Six pairings that were each judged at 5% would raise a false alarm about one time in four. */
static void equal_agents_are_seldom_told_apart(void **state)
{
    (void)state;
    enum { TRIALS = 500, PAIRINGS = 6 };
    static const rating_case setup = {.schedule = {.agents = 4}, .blocks = 30};
    static pt_standings standings;
    pt_rng rng = pt_rng_seeded(3, 0);
    int alarms = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        pt_contest *contest = pt_contest_create(&setup.schedule, false, NULL);
        for (int block = 0; block < setup.blocks; block++)
            play_block(&setup, contest, &rng);
        pt_contest_standings(contest, &standings);
        pt_contest_destroy(contest);
        bool alarm = false;
        for (int i = 0; i < PAIRINGS; i++)
            alarm |= pt_significant_lead(&standings.table.scores[i], PAIRINGS) != 0;
        alarms += alarm;
    }
    assert_rate_at_most(alarms, TRIALS, 0.05);
    assert_true(alarms > 0.01 * TRIALS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequential_test_keeps_its_error_rates),
        cmocka_unit_test(rating_intervals_keep_their_coverage),
        cmocka_unit_test(equal_agents_are_seldom_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
