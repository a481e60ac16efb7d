#include "analysis/tune/verdict.h"
#include "sim/experiments/tune/edits.h"
#include "sim/experiments/tune/tuner.h"
#include "tests/sim/toy_match.h"

#define ROLES_WITH_ANT_AHEAD                                                 \
    "'roles': {'ant': {'lead': 6}, 'bee': {'lead': 0}, 'cat': {'lead': 0}, " \
    "'dog': {'lead': 0}, 'elk': {'lead': 0}}"

typedef struct {
    json_t *edits;
    pt_goal_state state;
} tuning;

/* Tunes the toy game for three random players. The caller owns the edits. */
static tuning tune(const char *pack, pt_goal goal, const char *const *varied, uint64_t games)
{
    pt_match match = toy_match("toy", pack, PT_WORDS("random", "random", "random"));
    pt_error error = {0};
    pt_base base = {.match = &match, .entry = pt_match_find_game(&match, toy_catalogue, &error)};
    pt_dials dials = {.base = &base};
    for (; *varied; varied++)
        assert_true(pt_dials_add(&dials, "--vary", *varied, &error));
    pt_runner runner = {.threads = 1};
    pt_tuner tuner = {.goal = &goal, .dials = &dials, .runner = &runner, .games = games};
    assert_true(pt_tuner_search(&tuner, &error));
    pt_contrast *contrast = pt_tuner_confirm(&tuner, &error);
    assert_non_null(contrast);
    assert_true(runner.played <= games);
    pt_changes changes = pt_contrast_changes(contrast);
    tuning result = {pt_edits_json(&dials, &tuner.best, &tuner.tuned),
                     pt_goal_judge(&goal, &changes)};
    pt_contrast_destroy(contrast);
    pt_tuner_free(&tuner);
    pt_dials_free(&dials);
    pt_match_free(&match);
    return result;
}

static pt_goal balance(const char *what)
{
    return (pt_goal){.balances = {what}, .balance_count = 1, .tolerance = 0.04};
}

/* Holds that there is just one edit, and frees the list. */
static void assert_sole_edit(tuning result, const char *path, int low, int high)
{
    assert_int_equal(json_array_size(result.edits), 1);
    json_t *edit = json_array_get(result.edits, 0);
    assert_string_equal(json_string_value(json_object_get(edit, "path")), path);
    assert_in_range(json_integer_value(json_object_get(edit, "to")), low, high);
    json_decref(result.edits);
}

static void test_takes_away_a_planted_lead(void **state)
{
    (void)state;
    tuning result =
        tune(ROLES_WITH_ANT_AHEAD, balance("role"), PT_WORDS("roles.*.lead=+-6:3"), 40000);
    assert_true(pt_goal_is_reached(result.state));
    assert_sole_edit(result, "roles.ant.lead", 0, 0);
}

static void test_balances_seats(void **state)
{
    (void)state;
    tuning result = tune("'first_seat_lead': 8, " ROLES_WITH_ANT_AHEAD, balance("seat"),
                         PT_WORDS("first_seat_lead=0..12:4", "roles.bee.lead=+-1"), 30000);
    assert_true(pt_goal_is_reached(result.state));
    assert_sole_edit(result, "first_seat_lead", 0, 0);
}

static void test_out_of_reach_gives_the_nearest(void **state)
{
    (void)state;
    tuning result =
        tune(ROLES_WITH_ANT_AHEAD, balance("role"), PT_WORDS("roles.ant.lead=+-2"), 20000);
    assert_int_equal(result.state, PT_GOAL_MISSED);
    assert_sole_edit(result, "roles.ant.lead", 4, 4);
}

/* Games last over 10 rounds, so 15 turns would give the length by stopping nearly all of them. */
static void test_does_not_shorten_games_by_stopping_them(void **state)
{
    (void)state;
    tuning result = tune("'turn_limit': 1000, 'goal': 30", (pt_goal){.longest = 7},
                         PT_WORDS("turn_limit=15", "goal=10..30:5"), 20000);
    assert_true(pt_goal_is_reached(result.state));
    assert_sole_edit(result, "goal", 10, 20);
}

static void assert_patch(const char *original, const char *base, const char *tuned,
                         const char *expected)
{
    json_t *json[] = {parse_test_json(original), parse_test_json(base), parse_test_json(tuned),
                      parse_test_json(expected), NULL};
    json[4] = pt_edits_patch(json[0], json[1], json[2]);
    assert_true(json_equal(json[3], json[4]));
    for (int i = 0; i < PT_COUNT(json); i++)
        json_decref(json[i]);
}

static void test_patches(void **state)
{
    (void)state;
    const char *pack = "{'a': {'x': 1, 'y': 2}, 'list': [1, {'n': 2}]}";
    assert_patch(pack, pack, pack, "{}");
    assert_patch(pack, pack, "{'a': {'x': 1, 'y': 2}, 'list': [1, {'n': 3}]}",
                 "{'list': [1, {'n': 3}]}");
    assert_patch(pack, "{'a': {'x': 4, 'y': 2}, 'list': [1, {'n': 2}]}", pack, "{'a': {'x': 1}}");
    const char *edited = "{'a': {'y': 2, 'z': {'n': 1}}, 'list': [1, {'n': 2}]}";
    assert_patch(pack, edited, edited, "{'a': {'x': null, 'z': {'n': 1}}}");
}

static pt_goal_state state_at(double low, double rate, double high, double fair)
{
    pt_goal goal = balance("seat");
    pt_change change = {.measure = &(pt_measure){.type = PT_OF_SEAT, .kind = "seat"},
                        .after = {{rate, low, high}, fair}};
    return pt_goal_judge(&goal, &(pt_changes){.items = &change, .count = 1, .games = 100});
}

static void test_verdicts_allow_for_luck(void **state)
{
    (void)state;
    assert_int_equal(state_at(0.26, 0.27, 0.28, 0.25), PT_GOAL_MET);
    assert_int_equal(state_at(0.26, 0.28, 0.30, 0.25), PT_GOAL_JUST_MET);
    assert_int_equal(state_at(0.18, 0.20, 0.22, 0.25), PT_GOAL_JUST_MISSED);
    assert_int_equal(state_at(0.30, 0.31, 0.32, 0.25), PT_GOAL_MISSED);
    assert_int_equal(state_at(0, 0, 0.01, 0), PT_GOAL_MISSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_takes_away_a_planted_lead),
        scratch_test(test_balances_seats),
        scratch_test(test_out_of_reach_gives_the_nearest),
        scratch_test(test_does_not_shorten_games_by_stopping_them),
        cmocka_unit_test(test_patches),
        cmocka_unit_test(test_verdicts_allow_for_luck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
