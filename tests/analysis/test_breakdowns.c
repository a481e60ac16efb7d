#include "analysis/export/tables.h"
#include "analysis/summary.h"
#include "tests/analysis/mock_run.h"
#include "tests/support/testing.h"

enum { REACHED, LOST, GOLD, KILLERS, CREW, COUNTS };
enum { TOP = 1, BOTTOM, RAT, BAT, THIEF, MONK, NAMES };

static const pt_name names[NAMES] = {
    {"", "", ""},
    {"top", "Top", "levels"},
    {"bottom", "Bottom", "levels"},
    {"rat", "Rat", "foes"},
    {"bat", "Bat", "foes"},
    {"thief", "Thief", "jobs"},
    {"monk", "Monk", "jobs"},
};

static const pt_breakdown breakdowns[] = {
    {PT_BREAKDOWN_STAGES, "levels", "Levels", REACHED, TOP, 2, .lost = LOST, .means = 1 << GOLD},
    {PT_BREAKDOWN_CAUSES, "killers", "Killers", KILLERS, RAT, .size = 2},
    {PT_BREAKDOWN_WINS, "crew", "Crew", CREW, THIEF, .size = 2, .dealt = true},
};

static const pt_rules rules = {
    .seats = 1,
    .names = names,
    .name_count = NAMES,
    .count_names = PT_WORDS("reached", "lost", "gold", "killers", "crew"),
    .count_count = COUNTS,
    .breakdowns = breakdowns,
    .breakdown_count = PT_COUNT(breakdowns),
};

/* `seen` ends in one of no times. */
static void add_game(pt_tally *tally, uint64_t game, bool won, const pt_occurrence *seen)
{
    pt_result result = {.game = game, .outcome.wins = {won ? PT_WIN : 0}, .occurrences = seen};
    while (seen[result.occurrence_count].times > 0)
        result.occurrence_count++;
    pt_tally_add(tally, &result);
}

#define SEEN(...) ((const pt_occurrence[]){__VA_ARGS__, {0, 0, 0}})

static json_t *json_of(pt_tally *tally)
{
    pt_error error = {0};
    pt_run_label label = {.game = "mock", .agents = PT_WORDS("random")};
    pt_summary *summary = pt_summary_create(tally, &label, &error);
    assert_no_error(&error);
    json_t *json = pt_summary_json(summary);
    pt_summary_destroy(summary);
    pt_tally_destroy(tally);
    return json;
}

static double figure(json_t *summary, const char *table, size_t row, const char *column, int end)
{
    json_t *rows =
        json_object_get(json_object_get(json_object_get(summary, "breakdowns"), table), "rows");
    json_t *cell = json_object_get(json_object_get(json_array_get(rows, row), "figures"), column);
    assert_non_null(cell);
    if (end >= 0)
        return json_number_value(json_array_get(json_object_get(cell, "ci95"), (size_t)end));
    return json_number_value(
        json_object_get(cell, json_object_get(cell, "rate") ? "rate" : "mean"));
}

/* The last two games go to `rest`, which is merged in. */
static json_t *four_games(pt_tally_plan rest_plan)
{
    pt_tally *tally = pt_tally_create(&rules, 1);
    pt_tally *rest = pt_tally_create_as(&rules, rest_plan);
    add_game(tally, 1, false,
             SEEN({REACHED, TOP, 1}, {LOST, TOP, 1}, {KILLERS, RAT, 1}, {CREW, MONK, 1}));
    add_game(tally, 2, true,
             SEEN({REACHED, TOP, 1}, {GOLD, TOP, 10}, {REACHED, BOTTOM, 1}, {GOLD, BOTTOM, 100},
                  {CREW, THIEF, 2}));
    add_game(rest, 3, false,
             SEEN({REACHED, TOP, 1}, {GOLD, TOP, 20}, {REACHED, BOTTOM, 1}, {LOST, BOTTOM, 1},
                  {KILLERS, BAT, 1}, {CREW, THIEF, 1}));
    add_game(rest, 4, false,
             SEEN({REACHED, TOP, 1}, {GOLD, TOP, 30}, {LOST, TOP, 1}, {KILLERS, BAT, 1}));
    pt_tally_merge(tally, rest);
    pt_tally_destroy(rest);
    return json_of(tally);
}

static void gives_the_figures_of_four_games(void **unused)
{
    (void)unused;
    enum { VALUE = -1, LOW, HIGH };
    json_t *summary = four_games((pt_tally_plan){.agent_count = 1});
    assert_near(figure(summary, "levels", 1, "reached", VALUE), 0.5, 1e-6);
    assert_near(figure(summary, "levels", 0, "survived", VALUE), 0.5, 1e-6);
    /* Wilson's interval for 2 of 4, and 15 + 3.182 × √(500 / 3) / 2. */
    assert_near(figure(summary, "levels", 0, "survived", LOW), 0.1500, 1e-4);
    assert_near(figure(summary, "levels", 0, "gold", HIGH), 35.54, 0.01);
    assert_near(figure(summary, "levels", 1, "gold", VALUE), 50, 1e-6);

    assert_near(figure(summary, "killers", 0, "of_all_games", VALUE), 0.5, 1e-6);
    assert_near(figure(summary, "killers", 0, "of_these_games", VALUE), 2.0 / 3, 1e-6);

    /* The game with no crew is left out, so only the first has no thief. */
    assert_near(figure(summary, "crew", 0, "with_none", HIGH), 0.7935, 1e-4);
    assert_near(figure(summary, "crew", 0, "with_any", VALUE), 0.5, 1e-6);
    assert_near(figure(summary, "crew", 0, "with_several", VALUE), 1, 1e-6);

    json_t *by_journal = four_games((pt_tally_plan){.agent_count = 1, .is_part = true});
    assert_true(json_equal(summary, by_journal));
    json_t *tables = pt_summary_tables(summary);
    assert_int_equal(json_array_size(json_object_get(tables, "breakdown levels")), 2);
    json_decref(tables);
    json_decref(by_journal);
    json_decref(summary);
}

/* Every crew has a monk. One in five has a thief, who adds `edge` points to a chance of 30. */
static json_t *crews(const pt_rules *played, uint64_t seed, uint32_t edge)
{
    pt_tally *tally = pt_tally_create(played, 1);
    pt_rng rng = pt_rng_stream(seed, 0);
    for (uint64_t game = 1; game <= 500; game++) {
        bool thief = pt_rng_below(&rng, 5) == 0;
        add_game(tally, game, pt_rng_below(&rng, 100) < 30 + thief * edge,
                 SEEN({CREW, MONK, 1}, {CREW, THIEF, thief}));
    }
    return json_of(tally);
}

static bool finds_the_thief(uint64_t seed, uint32_t edge)
{
    json_t *summary = crews(&rules, seed, edge);
    json_t *findings = json_object_get(summary, "findings");
    bool found = json_array_size(findings) > 0;
    if (found)
        assert_json_is(json_object_get(json_array_get(findings, 0), "subject"), "'thief'");
    json_decref(summary);
    return found;
}

/* Two rows share a level of 2%, and an edge of 25 points is 4.7 standard errors. */
static void finds_an_edge_and_seldom_one_that_is_not_there(void **unused)
{
    (void)unused;
    int false_alarms = 0;
    int found = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        false_alarms += finds_the_thief(seed, 0);
        found += finds_the_thief(seed, 25);
    }
    assert_in_range(false_alarms, 0, 9);
    assert_in_range(found, 280, 300);
}

static void a_grouping_that_play_decides_is_no_finding(void **unused)
{
    (void)unused;
    pt_breakdown survivors = breakdowns[2];
    survivors.dealt = false;
    pt_rules later = rules;
    later.breakdowns = &survivors;
    later.breakdown_count = 1;
    assert_true(finds_the_thief(1, 70));
    json_t *summary = crews(&later, 1, 70);
    assert_near(figure(summary, "crew", 0, "with_any", -1), 1, 1e-6);
    assert_json_is(json_object_get(summary, "findings"), "[]");
    assert_json_is(json_object_get(summary, "not_causal"), "['crew']");
    json_decref(summary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_figures_of_four_games),
        cmocka_unit_test(finds_an_edge_and_seldom_one_that_is_not_there),
        cmocka_unit_test(a_grouping_that_play_decides_is_no_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
