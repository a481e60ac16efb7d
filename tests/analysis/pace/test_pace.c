/* Pace against cases worked on paper. */
#include "analysis/pace/pace.h"

#include "tests/support/testing.h"

#include <math.h>
#include <string.h>

enum { MOST_TURNS = 8, MOST_SEATS = 3 };

/* Standings in hundredths at the start of each turn, and who won. */
typedef struct {
    int seats;
    int turns;
    int standings[MOST_TURNS][MOST_SEATS];
    pt_outcome outcome;
} story;

static pt_game_pace pace_of(const story *game)
{
    pt_reading readings[MOST_TURNS];
    for (int turn = 0; turn < game->turns; turn++) {
        double standings[MOST_SEATS];
        for (int seat = 0; seat < game->seats; seat++)
            standings[seat] = game->standings[turn][seat] / 100.0;
        readings[turn] = pt_reading_of(turn, standings, game->seats);
    }
    return pt_game_pace_of(readings, game->turns, &game->outcome, game->turns, game->seats);
}

/* Seat 1 leads, seat 2 passes it, and seat 1 comes back for the last turn. */
static const story comeback = {
    2, 5, {{50, 50}, {60, 40}, {30, 70}, {45, 55}, {80, 20}}, {.wins = {PT_WIN, 0}}};

static const story procession = {
    2, 4, {{40, 60}, {30, 70}, {20, 80}, {10, 90}}, {.wins = {0, PT_WIN}}};

static void a_comeback_has_drama_and_is_decided_late(void **state)
{
    (void)state;
    pt_game_pace pace = pace_of(&comeback);
    assert_int_equal(pace.lead_changes, 2);
    assert_int_equal(pace.drama, (4000 + 1000) / 5);
    assert_int_equal(pace.decided_turns, 1);
    assert_int_equal(pace.halfway_leaders, 2);
    const int winner[] = {5000, 5000, 6000, 6000, 3000, 3000, 4500, 4500, 8000, 8000, 10000};
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        assert_int_equal(pace.winner[point], winner[point]);
        assert_int_equal(pace.losers[point], 10000 - winner[point]);
    }
}

static void a_procession_is_decided_from_the_start(void **state)
{
    (void)state;
    pt_game_pace pace = pace_of(&procession);
    assert_int_equal(pace.lead_changes, 0);
    assert_int_equal(pace.drama, 0);
    assert_int_equal(pace.decided_turns, 4);
}

static void a_win_from_behind_on_the_last_turn_is_a_lead_change(void **state)
{
    (void)state;
    pt_game_pace pace = pace_of(&(story){2, 2, {{40, 60}, {10, 90}}, {.wins = {PT_WIN, 0}}});
    assert_int_equal(pace.lead_changes, 1);
    assert_int_equal(pace.drama, (2000 + 8000) / 2);
    assert_int_equal(pace.decided_turns, 0);
}

static void to_be_caught_up_is_not_to_lose_the_lead_nor_to_keep_it_for_good(void **state)
{
    (void)state;
    story game = {2, 4, {{60, 40}, {60, 40}, {50, 50}, {70, 30}}, {.wins = {PT_WIN, 0}}};
    pt_game_pace pace = pace_of(&game);
    assert_int_equal(pace.lead_changes, 0);
    assert_int_equal(pace.decided_turns, 1);
    assert_int_equal(pace.halfway_leaders, 3);

    game.standings[3][1] = 71;
    assert_int_equal(pace_of(&game).lead_changes, 2);
}

static void of_those_who_share_a_win_the_best_placed_stands_for_all(void **state)
{
    (void)state;
    pt_game_pace pace = pace_of(&(story){
        3, 3, {{10, 30, 60}, {50, 20, 30}, {20, 50, 30}}, {.wins = {PT_WIN / 2, PT_WIN / 2, 0}}});
    assert_int_equal(pace.lead_changes, 2);
    assert_int_equal(pace.drama, 3000 / 3);
    assert_int_equal(pace.decided_turns, 2);
    assert_int_equal(pace.winner[0], 2000);
    assert_int_equal(pace.winner[PT_PACE_POINTS - 1], 5000);
}

static void a_reading_holds_through_turns_that_have_no_action(void **state)
{
    (void)state;
    const pt_reading readings[] = {{0, {3000, 7000}}, {3, {6000, 4000}}};
    pt_game_pace pace = pt_game_pace_of(readings, 2, &comeback.outcome, 4, 2);
    assert_int_equal(pace.drama, 3 * 4000 / 4);
    assert_int_equal(pace.decided_turns, 1);
    assert_int_equal(pace.halfway_leaders, 2);
}

static void standings_out_of_range_are_kept_within_it(void **state)
{
    (void)state;
    pt_reading reading = pt_reading_of(0, (const double[]){NAN, -1, 2, 0.12346}, 4);
    assert_memory_equal(reading.standings, ((const uint16_t[]){0, 0, 10000, 1235}), 8);
}

static const pt_game unrated_game = {.name = "test"};

static pt_rules rules_for(int seats)
{
    return (pt_rules){.game = &unrated_game, .seats = seats};
}

/* Each turn is one decision among three. */
static void add(pt_pace_sums *sums, const story *game, int times)
{
    pt_rules rules = rules_for(game->seats);
    pt_game_pace pace = pace_of(game);
    pt_result result = {
        .decisions = (uint64_t)game->turns,
        .options = 3 * (uint64_t)game->turns,
        .turns = game->turns,
        .outcome = game->outcome,
        .pace = &pace,
    };
    for (int i = 0; i < times; i++)
        pt_pace_add(sums, &rules, &result);
}

static pt_pace_figures figures_of(const pt_pace_sums *sums, int seats)
{
    pt_rules rules = rules_for(seats);
    return pt_pace_estimate(sums, &rules);
}

#define assert_near(actual, expected) assert_true(fabs((actual) - (expected)) < 5e-4)

static void games_without_a_winner_count_only_where_they_can(void **state)
{
    (void)state;
    pt_pace_sums sums = {0};
    add(&sums, &comeback, 1);
    add(&sums, &procession, 1);
    story other = comeback;
    other.outcome = (pt_outcome){0};
    add(&sums, &other, 1);
    other.outcome.end = PT_END_TURN_LIMIT;
    add(&sums, &other, 1);
    other.outcome = (pt_outcome){.end = PT_END_AGENT_CRASH, .wins = {0, PT_WIN}};
    add(&sums, &other, 1);

    pt_pace_figures figures = figures_of(&sums, 2);
    assert_near(figures.completion.value, 0.4);
    assert_near(figures.balance.value, 1 - (0.4 - 0.2));
    assert_near(figures.choices_per_decision.value, 3);
    assert_near(figures.lead_changes.value, 8.0 / 24);
    assert_near(figures.drama.value, 0.05);
    assert_near(figures.decisiveness.value, (0.2 + 1) / 2);
    assert_near(figures.halfway_leader_wins.value, 0.5);
    assert_near(figures.winner[5].value, (0.3 + 0.8) / 2);
}

static void a_level_game_gives_the_half_way_leader_a_fair_share(void **state)
{
    (void)state;
    pt_pace_sums sums = {0};
    add(&sums, &(story){3, 2, {{33, 33, 33}, {33, 33, 33}}, {.wins = {0, 0, PT_WIN}}}, 1);
    assert_near(figures_of(&sums, 3).halfway_leader_wins.value, 1.0 / 3);
}

static void a_lone_player_has_standings_and_no_lead(void **state)
{
    (void)state;
    pt_pace_sums sums = {0};
    add(&sums, &(story){1, 2, {{50}, {70}}, {.wins = {PT_WIN}}}, 1);
    add(&sums, &(story){1, 2, {{50}, {20}}, {.wins = {0}}}, 1);
    pt_rules rules = rules_for(1);
    pt_pace_figures estimated = pt_pace_estimate(&sums, &rules);
    json_t *json = pt_pace_json(&estimated);
    const char *const *keys =
        PT_WORDS("balance", "lead_changes", "drama", "decisiveness", "halfway_leader_wins");
    for (; *keys; keys++)
        assert_json_is(json_object_get(json, *keys), "{'mean': null, 'ci95': null}");
    assert_json_is(json_array_get(json_object_get(json, "standings"), 5),
                   "{'progress': 0.5, 'winner': {'mean': 0.7, 'ci95': null},"
                   "'losers': {'mean': 0.2, 'ci95': null}}");
    json_decref(json);
}

static void intervals_are_the_textbook_ones(void **state)
{
    (void)state;
    pt_pace_sums sums = {0};
    add(&sums, &comeback, 70);
    add(&sums, &procession, 30);
    pt_pace_figures figures = figures_of(&sums, 2);

    /* Wilson's interval for 70 of 100 is 0.6042 to 0.7811, and the gap is twice a rate less 1. */
    assert_near(figures.balance.low, 1 - (2 * 0.7811 - 1));
    assert_near(figures.balance.high, 1 - (2 * 0.6042 - 1));

    /* 70 games at 0.2 and 30 at 1, and Student's t for 99 degrees of freedom. */
    double reach = 1.984 * 0.8 * sqrt(0.7 * 0.3 / 99);
    assert_near(figures.decisiveness.low, 0.44 - reach);
    assert_near(figures.decisiveness.high, 0.44 + reach);
}

static void the_balance_of_a_fair_game_is_covered(void **state)
{
    (void)state;
    enum { RUNS = 1000, GAMES = 300, SEATS = 5 };
    pt_rules rules = rules_for(SEATS);
    pt_rng rng = pt_rng_stream(1, 1);
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        pt_pace_sums sums = {0};
        for (int game = 0; game < GAMES; game++) {
            pt_result result = {0};
            result.outcome.wins[pt_rng_below(&rng, SEATS)] = PT_WIN;
            pt_pace_add(&sums, &rules, &result);
        }
        covered += pt_pace_estimate(&sums, &rules).balance.high == 1;
    }
    assert_in_range(covered, 935, 990);
}

static void sums_merge_exactly_and_a_block_is_one_trial(void **state)
{
    (void)state;
    static pt_pace_sums whole;
    static pt_pace_sums merged;
    static pt_pace_sums blocks;
    for (int i = 0; i < 30; i++) {
        const story *game = i % 3 ? &comeback : &procession;
        pt_pace_sums part = {0};
        add(&whole, game, 1);
        add(&part, game, 1);
        pt_pace_merge(&merged, &part);

        /* The same game played again tells nothing more. */
        add(&part, game, 3);
        pt_pace_join_games(&part);
        pt_pace_merge(&blocks, &part);
    }
    assert_memory_equal(&merged, &whole, sizeof whole);
    pt_pace_figures once = figures_of(&whole, 2);
    pt_pace_figures repeated = figures_of(&blocks, 2);
    assert_near(repeated.completion.low, once.completion.low);
    assert_near(repeated.balance.low, once.balance.low);
    assert_near(repeated.lead_changes.low, once.lead_changes.low);
    assert_near(repeated.drama.high, once.drama.high);
    assert_near(repeated.winner[3].low, once.winner[3].low);
}

static void assert_reports(const pt_pace_sums *sums, const char *const *parts)
{
    pt_text out = {0};
    pt_page page = {.out = &out};
    pt_rules rules = rules_for(2);
    pt_pace_figures figures = pt_pace_estimate(sums, &rules);
    pt_pace_report(&page, &figures, &rules);
    for (; *parts; parts++) {
        if (!strstr(pt_text_string(&out), *parts))
            fail_msg("\"%s\" is not in:\n%s", *parts, pt_text_string(&out));
    }
    pt_text_free(&out);
    pt_text_free(&page.line);
}

static void the_report_says_it_in_words(void **state)
{
    (void)state;
    pt_pace_sums sums = {0};
    add(&sums, &comeback, 1);
    assert_reports(&sums, PT_WORDS("changes hands 40.0 times in 100 turns", "leader by 10.0 ",
                                   "leads for good with 20.0% of the game",
                                   "The winner       50   50   60   60   30   30   45"));
    sums.tension = (pt_tension_sums){0};
    assert_reports(&sums, PT_WORDS("of games end with a winner", "does not rate who is ahead"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comeback_has_drama_and_is_decided_late),
        cmocka_unit_test(a_procession_is_decided_from_the_start),
        cmocka_unit_test(a_win_from_behind_on_the_last_turn_is_a_lead_change),
        cmocka_unit_test(to_be_caught_up_is_not_to_lose_the_lead_nor_to_keep_it_for_good),
        cmocka_unit_test(of_those_who_share_a_win_the_best_placed_stands_for_all),
        cmocka_unit_test(a_reading_holds_through_turns_that_have_no_action),
        cmocka_unit_test(standings_out_of_range_are_kept_within_it),
        cmocka_unit_test(games_without_a_winner_count_only_where_they_can),
        cmocka_unit_test(a_level_game_gives_the_half_way_leader_a_fair_share),
        cmocka_unit_test(a_lone_player_has_standings_and_no_lead),
        cmocka_unit_test(intervals_are_the_textbook_ones),
        cmocka_unit_test(the_balance_of_a_fair_game_is_covered),
        cmocka_unit_test(sums_merge_exactly_and_a_block_is_one_trial),
        cmocka_unit_test(the_report_says_it_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
