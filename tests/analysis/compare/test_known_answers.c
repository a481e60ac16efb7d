#include "analysis/compare/contest.h"
#include "analysis/compare/distinct.h"
#include "analysis/maths.h"
#include "tests/support/testing.h"

#include <math.h>

static void assert_near(double actual, double expected, double slack)
{
    if (!(fabs(actual - expected) <= slack))
        fail_msg("%.9g is not within %g of %.9g", actual, slack, expected);
}

static double ratio_for(const uint64_t counts[5], double elo0, double elo1)
{
    pt_sprt test;
    assert_true(pt_sprt_init(&test, &(pt_sprt_plan){elo0, elo1, 0.05, 0.05}, 5));
    for (int i = 0; i < 5; i++)
        pt_sprt_add(&test, (pt_score_count){i / 4.0, counts[i]});
    pt_sprt_judge(&test, test.pairs);
    double ratio = test.llr;
    pt_sprt_free(&test);
    return ratio;
}

/* Plays pairs that score 0, 1/4, 1/2, 3/4 and 1, so many times each. */
static void stand_after(const int counts[5], pt_standings *standings)
{
    pt_contest *contest = pt_contest_create(&(pt_schedule){.agents = 2}, false, NULL);
    for (int quarters = 0; quarters < 5; quarters++) {
        int first = pt_min(quarters, 2) * PT_WIN / 2;
        int second = quarters * PT_WIN / 2 - first;
        for (int i = 0; i < counts[quarters]; i++)
            pt_contest_add_block(contest, (pt_scored_game[]){{.key = 1, .score = first},
                                                             {.key = 2, .score = PT_WIN - second}});
    }
    pt_contest_standings(contest, standings);
    pt_contest_destroy(contest);
}

/* The figures in this test and the next are those of fastchess. */
static void ratios_match_fastchess(void **state)
{
    (void)state;
    assert_near(ratio_for((uint64_t[]){223, 9863, 21279, 10037, 246}, 0.5, 2.5), -3.07, 0.005);
    assert_near(ratio_for((uint64_t[]){871, 26175, 55983, 26678, 821}, 0, 2), -4.98, 0.005);
}

static void elo_matches_fastchess(void **state)
{
    (void)state;
    pt_standings standings;
    stand_after((int[]){34, 54, 63, 64, 75}, &standings);
    pt_estimate elo = pt_elo_estimate(&standings.table.scores[0]);
    assert_near(elo.value, 55.58, 0.005);
    assert_near((elo.high - elo.low) / 2, 27.65, 0.005);

    /* Two ratings that average 0 are each half of the gap. */
    assert_near(standings.ratings[0].value, elo.value / 2, 1e-5);
    assert_near(standings.ratings[0].low, elo.low / 2, 1e-5);
    assert_near(standings.ratings[1].low, -elo.high / 2, 1e-5);

    stand_after((int[]){332, 433, 498, 333, 334}, &standings);
    elo = pt_elo_estimate(&standings.table.scores[0]);
    assert_near(elo.value, -8.64, 0.005);
    assert_near((elo.high - elo.low) / 2, 10.33, 0.005);
    assert_near(pt_chance_stronger(&standings.table.scores[0]), 0.0505, 0.00005);
}

/* A hypothesis can only explain pairs that all score s above its mean m by putting the rest of its
 * weight on 0, which leaves m / s on s. So each pair adds ln(m1 / m0), whatever s is. */
static void scores_between_the_quarters_count(void **state)
{
    (void)state;
    pt_sprt test;
    assert_true(pt_sprt_init(&test, &(pt_sprt_plan){0, 50, 0.01, 0.2}, 1));
    assert_near(test.lower, log(0.2 / 0.99), 1e-12);
    assert_near(test.upper, log(0.8 / 0.01), 1e-12);
    pt_sprt_add(&test, (pt_score_count){5.0 / 6, 100});
    pt_sprt_judge(&test, 100);
    assert_near(test.llr, 100 * log(2 / (1 + pow(10, -50.0 / 400))), 0.01);
    pt_sprt_free(&test);
}

/* Returns the number of won pairs after which the test decides, or 0 if 1,000 do not. */
static int wins_to_decide(bool no_chance, int different_pairs, double elo1)
{
    pt_sprt_plan plan = {0, elo1, 0.05, 0.05};
    pt_contest *contest = pt_contest_create(&(pt_schedule){.agents = 2}, no_chance, &plan);
    int decided_at = 0;
    for (int pair = 1; pair <= 1000 && decided_at == 0; pair++) {
        uint64_t key = pt_mix(0, (uint64_t)(pair % different_pairs));
        pt_scored_game games[] = {{.key = pt_mix(key, 1), .score = PT_WIN},
                                  {.key = pt_mix(key, 2)}};
        decided_at = pt_contest_add_block(contest, games) ? pair : 0;
    }
    pt_contest_destroy(contest);
    return decided_at;
}

/* ln 19 / ln(2 / (1 + 10^(-10/400))) is 103.8. */
static void copies_of_one_pair_never_pass_where_104_pairs_do(void **state)
{
    (void)state;
    assert_int_equal(wins_to_decide(true, 1000, 10), 104);
    assert_int_equal(wins_to_decide(true, 1, 10), 0);
    assert_int_equal(wins_to_decide(true, 103, 10), 0);
    assert_int_equal(wins_to_decide(false, 1, 10), 104);
}

/* With these bounds, the ratio alone would decide at the fifth pair. */
static void the_first_few_pairs_decide_nothing(void **state)
{
    (void)state;
    assert_int_equal(wins_to_decide(false, 1000, 400), PT_LEAST_PAIRS);
}

static void a_clean_sweep_has_finite_ratings_and_an_exact_lower_limit(void **state)
{
    (void)state;
    pt_standings standings;
    stand_after((int[]){0, 0, 0, 0, 50}, &standings);
    double least_score = pow(0.025, 1.0 / 50); /* Clopper and Pearson's */
    assert_near(2 * standings.ratings[0].low, 400 * log10(least_score / (1 - least_score)), 1e-4);
    assert_near(2 * standings.ratings[0].value, 400 * log10(99.5 / 0.5), 1e-4);
    assert_true(isfinite(standings.ratings[0].high));
    assert_true(standings.ratings[0].high > standings.ratings[0].value + 100);
}

static pt_cross_table table;

static void fill_table(pt_schedule schedule, const double *means, double pairs)
{
    table = (pt_cross_table){.schedule = schedule};
    for (int i = 0; i < pt_schedule_pairings(&schedule); i++) {
        table.scores[i] = (pt_pair_scores){means[i], 0.1, pairs};
        table.covariance[i][i] = 0.1;
    }
}

/* Strengths of 100, 10 and 1 are 400 Elo apart. */
static void ratings_recover_the_odds_behind_the_scores(void **state)
{
    (void)state;
    for (pt_gauntlet gauntlet = PT_NO_GAUNTLET; gauntlet <= PT_GAUNTLET_FIRST; gauntlet++) {
        pt_estimate ratings[3];
        fill_table((pt_schedule){3, gauntlet}, (double[]){10.0 / 11, 100.0 / 101, 10.0 / 11}, 1e4);
        pt_ratings_fit(&table, ratings);
        for (int agent = 0; agent < 3; agent++)
            assert_near(ratings[agent].value, 400 - 400 * agent, 1e-4);
    }
}

/* With 19 degrees of freedom, tables give 2.093 as Student's t at 5%, and 3.883 at 0.1%. */
static void a_lead_must_be_larger_among_more_pairings(void **state)
{
    (void)state;
    pt_pair_scores scores = {0.5 + 2.093 * sqrt(0.1 / 19), 0.1, 20};
    assert_near(pt_lead_p_value(&scores), 0.05, 0.0005);
    scores.mean = 0.5 - 3.883 * sqrt(0.1 / 19);
    assert_near(pt_lead_p_value(&scores), 0.001, 0.00002);
    assert_int_equal(pt_significant_lead(&scores, 45), -1);
    assert_int_equal(pt_significant_lead(&scores, 55), 0);
    /* Either agent sweeps 20 pairs as often as 20 coins fall alike. */
    assert_near(pt_lead_p_value(&(pt_pair_scores){1, 0, 20}), 2.0 / (1 << 20), 1e-12);
    assert_near(pt_lead_p_value(&(pt_pair_scores){0.5, 0, 20}), 1, 0);
}

static void a_cycle_needs_every_link_to_be_significant(void **state)
{
    (void)state;
    int cycle[PT_MAX_RIVALS];
    fill_table((pt_schedule){.agents = 4}, (double[]){0.9, 0.9, 0.9, 0.3, 0.7, 0.3}, 100);
    assert_int_equal(pt_find_cycle(&table, cycle), 3);
    assert_memory_equal(cycle, ((int[]){1, 3, 2}), 3 * sizeof(int));
    table.scores[4].mean = 0.55;
    assert_int_equal(pt_find_cycle(&table, cycle), 0);

    fill_table((pt_schedule){.agents = 4}, (double[]){0.7, 0.5, 0.3, 0.7, 0.5, 0.7}, 100);
    assert_int_equal(pt_find_cycle(&table, cycle), 4);
    assert_memory_equal(cycle, ((int[]){0, 1, 2, 3}), 4 * sizeof(int));
    fill_table((pt_schedule){.agents = 3}, (double[]){1, 0, 1}, PT_LEAST_PAIRS - 1);
    assert_int_equal(pt_find_cycle(&table, cycle), 0);
}

static void each_agent_has_every_seat_once_against_each_rival(void **state)
{
    (void)state;
    enum { AGENTS = 5 };
    pt_schedule schedule = {.agents = AGENTS};
    assert_int_equal(pt_schedule_block_games(&schedule), 20);
    for (int seats = 2; seats <= PT_MAX_SEATS; seats++) {
        int sat[AGENTS][AGENTS][PT_MAX_SEATS] = {{{0}}};
        for (uint64_t game = 41; game <= 60; game++) {
            int agents[PT_MAX_SEATS];
            pt_schedule_seat(&schedule, game, seats, agents);
            for (int seat = 0; seat < seats; seat++)
                sat[agents[seat]][agents[0] + agents[1] - agents[seat]][seat]++;
        }
        for (int i = 0; i < AGENTS * AGENTS * seats; i++) {
            int agent = i % AGENTS;
            int rival = i / AGENTS % AGENTS;
            assert_int_equal(sat[agent][rival][i / (AGENTS * AGENTS)], agent != rival);
        }
    }
}

static void the_match_score_shares_what_nobody_won(void **state)
{
    (void)state;
    pt_result result = {.agents = {4, 7, 4}, .outcome.end = PT_END_TURN_LIMIT};
    assert_int_equal(pt_match_score(&result, 3, 4), PT_WIN * 2 / 3);
    assert_int_equal(pt_match_score(&result, 3, 7), PT_WIN / 3);
    result.outcome = (pt_outcome){.wins = {PT_WIN, 0, PT_WIN}}; /* a team */
    assert_int_equal(pt_match_score(&result, 3, 4), PT_WIN);
    result.outcome = (pt_outcome){.wins = {0, PT_WIN / 2, PT_WIN / 2}};
    assert_int_equal(pt_match_score(&result, 3, 4), PT_WIN / 2);
    result.outcome.end = PT_END_AGENT_CRASH;
    assert_int_equal(pt_match_score(&result, 3, 4), 0);
    assert_int_equal(pt_match_score(&result, 3, 7), PT_WIN);
}

static double lone_pair_score(pt_outcome first, pt_outcome second)
{
    pt_scored_game games[2] = {{.key = 1}, {.key = 2}};
    pt_score_game(&(pt_result){.outcome = first}, 1, &games[0]);
    pt_score_game(&(pt_result){.outcome = second, .agents = {1}}, 1, &games[1]);
    pt_contest *contest = pt_contest_create(&(pt_schedule){.agents = 2}, false, NULL);
    pt_contest_add_block(contest, games);
    static pt_standings standings;
    pt_contest_standings(contest, &standings);
    pt_contest_destroy(contest);
    assert_int_equal(standings.forfeits[0][0], pt_is_forfeit(first.end));
    assert_int_equal(standings.forfeits[0][1], pt_is_forfeit(second.end));
    return standings.table.scores[0].mean;
}

static void alone_the_better_result_takes_the_pair(void **state)
{
    (void)state;
    static const pt_outcome rising[] = {
        {.end = PT_END_AGENT_CRASH},       {.scores = {-5}},
        {.end = PT_END_TURN_LIMIT},        {.scores = {90}},
        {.wins = {PT_WIN}, .scores = {1}}, {.wins = {PT_WIN}, .scores = {2}},
    };
    for (int first = 0; first < PT_COUNT(rising); first++) {
        for (int second = 0; second < PT_COUNT(rising); second++)
            assert_true(lone_pair_score(rising[first], rising[second]) ==
                        (first == second ? 0.5 : first > second));
    }
}

static void distinct_keys_are_counted_exactly_and_then_closely(void **state)
{
    (void)state;
    enum { SLOTS = 4096 };
    static const uint64_t sizes[] = {1, SLOTS / 2, SLOTS, 100000};
    for (int i = 0; i < PT_COUNT(sizes); i++) {
        pt_distinct set;
        assert_true(pt_distinct_init(&set, SLOTS));
        for (uint64_t key = 0; key < 3 * sizes[i]; key++)
            pt_distinct_add(&set, pt_scramble(key % sizes[i]));
        uint64_t kept = 0;
        for (uint64_t key = 0; key < sizes[i]; key++)
            kept += pt_scramble(key) <= UINT64_MAX >> set.halvings;
        assert_int_equal(set.kept, kept);
        double slack = sizes[i] <= SLOTS / 2 ? 0 : 0.1;
        assert_near((double)pt_distinct_count(&set) / (double)sizes[i], 1, slack);
        pt_distinct_free(&set);
    }
}

static void the_exponential_agrees_with_libm(void **state)
{
    (void)state;
    for (int tenths = -500; tenths <= 500; tenths++)
        assert_near(pt_exp(tenths / 10.0) / exp(tenths / 10.0), 1, 1e-13);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratios_match_fastchess),
        cmocka_unit_test(elo_matches_fastchess),
        cmocka_unit_test(scores_between_the_quarters_count),
        cmocka_unit_test(copies_of_one_pair_never_pass_where_104_pairs_do),
        cmocka_unit_test(the_first_few_pairs_decide_nothing),
        cmocka_unit_test(a_clean_sweep_has_finite_ratings_and_an_exact_lower_limit),
        cmocka_unit_test(ratings_recover_the_odds_behind_the_scores),
        cmocka_unit_test(a_lead_must_be_larger_among_more_pairings),
        cmocka_unit_test(a_cycle_needs_every_link_to_be_significant),
        cmocka_unit_test(each_agent_has_every_seat_once_against_each_rival),
        cmocka_unit_test(the_match_score_shares_what_nobody_won),
        cmocka_unit_test(alone_the_better_result_takes_the_pair),
        cmocka_unit_test(distinct_keys_are_counted_exactly_and_then_closely),
        cmocka_unit_test(the_exponential_agrees_with_libm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
