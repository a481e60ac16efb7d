/* Holds the analysis to the values that reference_values.py derives with SciPy and statsmodels. */
#include "analysis/figures.h"
#include "analysis/maths.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

enum { GAMES = 1200, BLOCK = 2, SEATS = 3, CHARACTERS = 4, CARDS = 4, DRAWS = 6 };
enum { FIRST_CHARACTER = 1, FIRST_CARD = FIRST_CHARACTER + CHARACTERS };

static const pt_name names[] = {
    {"", "", ""},         {"a", "A", "people"}, {"b", "B", "people"},
    {"c", "C", "people"}, {"d", "D", "people"}, {"w", "W", "deck"},
    {"x", "X", "deck"},   {"y", "Y", "deck"},   {"z", "Z", "deck"},
};
static const pt_game game = {.name = "reference"};
static const pt_deck deck = {.name = "deck"};
static const pt_rules rules = {
    .game = &game,
    .seats = SEATS,
    .names = names,
    .name_count = PT_COUNT(names),
    .decks = &deck,
    .deck_count = 1,
    .categories = {{"character", FIRST_CHARACTER, CHARACTERS, true}},
    .category_count = 1,
};

static json_t *reference;

/* These three make the script's games. */

static int below(uint64_t *dice, int bound)
{
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((*dice >> 33) % (uint64_t)bound);
}

static void award(const int *scores, bool one_team, int *wins)
{
    int best = pt_max(scores[0], pt_max(scores[1], scores[2]));
    int tied = (scores[0] == best) + (scores[1] == best) + (scores[2] == best);
    for (int seat = 0; seat < SEATS; seat++) {
        if (one_team)
            wins[seat] = scores[0] + scores[1] + scores[2] > 33 ? PT_WIN : 0;
        else
            wins[seat] = scores[seat] == best && best > 12 ? PT_WIN / tied : 0;
    }
}

static void add_game(pt_tally *tally, uint64_t *dice, uint64_t number, bool one_team)
{
    pt_draw draws[DRAWS];
    pt_result result = {.game = number, .draws = draws, .draw_count = DRAWS};
    int scores[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        result.agents[seat] = below(dice, 3) == 0;
    for (int seat = 0; seat < SEATS; seat++)
        result.facts[seat].categories[0] = below(dice, CHARACTERS - 2 * result.agents[seat]);
    for (int seat = 0; seat < SEATS; seat++)
        scores[seat] =
            below(dice, 12) + 3 * result.agents[seat] + result.facts[seat].categories[0] + seat;
    for (int i = 0; i < DRAWS; i++) {
        int seat = below(dice, SEATS);
        int round = 1 + below(dice, 40);
        int card = below(dice, round > 20 ? CARDS - 1 : CARDS);
        scores[seat] += 2 * (card == 0) + (round > 20);
        draws[i] = (pt_draw){.seat = seat, .card = FIRST_CARD + card, .round = round};
        result.rounds = pt_max(result.rounds, round);
    }
    award(scores, one_team, result.outcome.wins);
    pt_tally_add(tally, &result);
}

static pt_summary *summarise(bool one_team)
{
    static const char *const agents[] = {"weak", "strong"};
    pt_tally *tally =
        pt_tally_create_as(&rules, (pt_tally_plan){.agent_count = 2, .block_games = BLOCK});
    uint64_t dice = 1;
    for (uint64_t number = 1; number <= GAMES; number++)
        add_game(tally, &dice, number, one_team);
    pt_error error = {0};
    pt_summary *summary =
        pt_summary_create(tally, &(pt_run_label){.game = "reference", .agents = agents}, &error);
    assert_no_error(&error);
    pt_tally_destroy(tally);
    return summary;
}

static json_t *list_of(json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    assert_true(json_array_size(list) > 0);
    return list;
}

static double item(const json_t *list, size_t index)
{
    assert_true(json_is_number(json_array_get(list, index)));
    return json_number_value(json_array_get(list, index));
}

static void assert_estimate(pt_estimate actual, const json_t *expected)
{
    assert_near(actual.value, item(expected, 0), 1e-9);
    assert_near(actual.low, item(expected, 1), 1e-9);
    assert_near(actual.high, item(expected, 2), 1e-9);
}

static void wilson_intervals_are_statsmodels(void **unused)
{
    (void)unused;
    size_t i;
    json_t *row;
    json_array_foreach (list_of(reference, "wilson"), i, row) {
        uint64_t games = (uint64_t)item(row, 1);
        pt_estimate share = pt_estimate_share((uint64_t)item(row, 0), games, games);
        assert_near(share.low, item(row, 2), 1e-11);
        assert_near(share.high, item(row, 3), 1e-11);
    }
}

static void p_values_are_scipys(void **unused)
{
    (void)unused;
    size_t i;
    json_t *row;
    json_array_foreach (list_of(reference, "share_tests"), i, row) {
        pt_share_test test = {item(row, 0), item(row, 1), item(row, 2)};
        assert_near(pt_share_p_value(&test), item(row, 3), 1e-11);
    }
    json_array_foreach (list_of(reference, "student_tails"), i, row)
        assert_near(pt_student_tails(item(row, 0), (int)item(row, 1)), item(row, 2), 1e-11);
}

static void holm_rejects_what_statsmodels_does(void **unused)
{
    (void)unused;
    size_t i;
    json_t *family;
    json_array_foreach (list_of(reference, "holm"), i, family) {
        json_t *given = list_of(family, "p");
        double p_values[8];
        size_t count = json_array_size(given);
        for (size_t j = 0; j < count; j++)
            p_values[j] = item(given, j);
        double threshold = pt_holm_threshold(p_values, (int)count, 0.05);
        for (size_t j = 0; j < count; j++)
            assert_int_equal(item(given, j) <= threshold,
                             json_is_true(json_array_get(list_of(family, "rejected"), j)));
    }
}

static void assert_adjusted(const pt_rate_table *table, json_t *model)
{
    json_t *rows = list_of(model, table->name);
    assert_int_equal(table->row_count, json_array_size(rows));
    for (int i = 0; i < table->row_count; i++) {
        json_t *row = json_array_get(rows, (size_t)i);
        assert_estimate(table->rows[i].adjusted.rate, row);
        assert_near(table->rows[i].adjusted.p_value, item(row, 3), 1e-9);
    }
}

static void adjusted_rates_of_rivals_are_statsmodels(void **unused)
{
    (void)unused;
    pt_summary *summary = summarise(false);
    for (int i = 0; i < summary->table_count; i++)
        assert_adjusted(&summary->tables[i], json_object_get(reference, "rivals"));
    pt_summary_destroy(summary);
}

static void adjusted_rates_of_a_team_are_statsmodels(void **unused)
{
    (void)unused;
    pt_summary *summary = summarise(true);
    for (int i = PT_BY_AGENT; i < summary->table_count; i++)
        assert_adjusted(&summary->tables[i], json_object_get(reference, "team"));
    pt_summary_destroy(summary);
}

static void means_matchups_and_card_effects_are_statsmodels(void **unused)
{
    (void)unused;
    pt_summary *summary = summarise(false);
    assert_estimate(summary->rounds.mean, list_of(reference, "rounds"));
    for (size_t other = 1; other < CHARACTERS; other++)
        assert_estimate(summary->tables[PT_BY_CATEGORY].matchups[other].share,
                        json_array_get(list_of(reference, "matchups"), other - 1));
    assert_int_equal(summary->card_count, CARDS);
    for (size_t card = 0; card < CARDS; card++) {
        json_t *expected = json_array_get(list_of(reference, "cards"), card);
        assert_estimate(summary->cards[card].effect, expected);
        assert_near(summary->cards[card].p_value, item(expected, 3), 1e-9);
    }
    pt_summary_destroy(summary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wilson_intervals_are_statsmodels),
        cmocka_unit_test(p_values_are_scipys),
        cmocka_unit_test(holm_rejects_what_statsmodels_does),
        cmocka_unit_test(adjusted_rates_of_rivals_are_statsmodels),
        cmocka_unit_test(adjusted_rates_of_a_team_are_statsmodels),
        cmocka_unit_test(means_matchups_and_card_effects_are_statsmodels),
    };
    reference = json_load_file("tests/analysis/reference_values.json", 0, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    json_decref(reference);
    return failed;
}
