/* Each kind of interval covers the truth of the lottery 95 times in 100. */
#include "tests/analysis/lottery.h"
#include "tests/support/testing.h"

typedef struct {
    const char *kind;
    int covered;
} coverage;

static void count(coverage *of, pt_estimate estimate, double truth)
{
    of->covered += estimate.low <= truth && truth <= estimate.high;
}

static void assert_all_cover(const coverage *kinds, int kind_count, int runs)
{
    double tolerance = 3 * sqrt(0.95 * 0.05 / runs) + 0.01;
    for (int i = 0; i < kind_count; i++) {
        double rate = (double)kinds[i].covered / runs;
        if (lottery_runs(0))
            print_message("%-20s %.1f%%\n", kinds[i].kind, 100 * rate);
        if (fabs(rate - 0.95) > tolerance)
            fail_msg("%s: covered in %.1f%% of %d runs", kinds[i].kind, 100 * rate, runs);
    }
}

/* With a deck of n, a card's drawer gains three quarters of its edge over the mean of the other
 * cards, and n / (n - 1) times that since a rival then cannot draw it. Each stage counts by how
 * often it is reached and the variance of drawing the card. */
static double true_effect(double edge, double other_edges, bool is_early)
{
    const struct {
        double cards, reached, has_winner;
    } stages[] = {{LOTTERY_EARLY_CARDS, 1, 0.75}, {LOTTERY_CARDS, 0.5, 1}};
    double sum = 0;
    double weights = 0;
    for (int i = is_early ? 0 : 1; i < PT_COUNT(stages); i++) {
        double n = stages[i].cards;
        double weight = stages[i].reached * (n - 1) / (n * n);
        sum += weight * stages[i].has_winner * 0.75 * n / (n - 1) * (edge - other_edges / (n - 1));
        weights += weight;
    }
    return sum / weights;
}

static void intervals_cover_among_rivals(void **unused)
{
    (void)unused;
    enum { SEAT, AGENT, WIZARD, RAW, MATCHUP, SWORD, ROPE, CROWN, HELD, CELLAR, VISITS, ROUNDS };
    coverage kinds[] = {
        {"adjusted seat", 0}, {"adjusted agent", 0}, {"adjusted character", 0},
        {"raw character", 0}, {"match-up", 0},       {"strong card", 0},
        {"blank card", 0},    {"late card", 0},      {"held", 0},
        {"place", 0},         {"count", 0},          {"length", 0},
    };
    pt_match match = lottery_match((lottery_settings){.first_seat = 40,
                                                      .wizard = 80,
                                                      .care = 60,
                                                      .sword = 40,
                                                      .careless_agents = 3,
                                                      .short_games_stall = true});
    const double won = 0.75;
    const double wizard = 0.25 + 0.75 * 0.08;
    /* Given the Crown in a round, its holder's edge then is 0, and the mean of all four is 3/5 of
     * the two swords' over 4. A holder has had it in 12/11 rounds, and in the other 10/11 of rounds
     * 3 and 4 gains a fifth of what it loses in those. */
    const double crown_held = 0.25 - (0.6 * 0.08 / 4) * (12.0 / 11 - 10.0 / 11 / 5);
    int runs = lottery_runs(500);
    for (int seed = 0; seed < runs; seed++) {
        pt_summary *summary = lottery_play(&match, (uint64_t)seed, 400);
        const pt_rate_table *tables = summary->tables;
        const pt_rate_table *characters = &tables[PT_BY_CATEGORY];
        const pt_card_effect *cards = summary->cards;
        count(&kinds[SEAT], tables[PT_BY_SEAT].rows[0].adjusted.rate, won * (0.25 + 0.75 * 0.04));
        count(&kinds[AGENT], tables[PT_BY_AGENT].rows[0].adjusted.rate, won * (0.25 + 0.75 * 0.06));
        count(&kinds[WIZARD], characters->rows[0].adjusted.rate, won * wizard);
        count(&kinds[RAW], characters->rows[0].win_rate, won * wizard);
        count(&kinds[MATCHUP], characters->matchups[1].share, wizard / (wizard + 0.25 - 0.08 / 4));
        count(&kinds[SWORD], cards[LOTTERY_SWORD].effect, true_effect(0.04, 0.04, true));
        count(&kinds[ROPE], cards[LOTTERY_BLADE + 1].effect, true_effect(0, 0.08, true));
        count(&kinds[CROWN], cards[LOTTERY_CROWN].effect, true_effect(0, 0.08, false));
        count(&kinds[HELD], cards[LOTTERY_CROWN].held_win_rate, crown_held);
        const pt_place *places = summary->places[0].list;
        count(&kinds[CELLAR], places[strcmp(places[1].name->id, "cellar") ? 2 : 1].per_game, 0.4);
        count(&kinds[VISITS], summary->counts[0], 1.2);
        count(&kinds[ROUNDS], summary->rounds.mean, 3);
        pt_summary_destroy(summary);
    }
    assert_all_cover(kinds, PT_COUNT(kinds), runs);
    pt_match_free(&match);
}

static void intervals_cover_in_a_team(void **unused)
{
    (void)unused;
    coverage kinds[] = {{"team, adjusted", 0}, {"team, card", 0}};
    pt_match match = lottery_match((lottery_settings){.wizard = 150, .one_team = true});
    int runs = lottery_runs(300);
    for (int seed = 0; seed < runs; seed++) {
        pt_summary *summary = lottery_play(&match, (uint64_t)seed, 300);
        count(&kinds[0], summary->tables[PT_BY_CATEGORY].rows[0].adjusted.rate, 0.65);
        count(&kinds[1], summary->cards[LOTTERY_SWORD].effect, 0);
        pt_summary_destroy(summary);
    }
    assert_all_cover(kinds, PT_COUNT(kinds), runs);
    pt_match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_cover_among_rivals),
        cmocka_unit_test(intervals_cover_in_a_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
