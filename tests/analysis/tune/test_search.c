#include "analysis/tune/ridge.h"
#include "tests/analysis/tune/mock_field.h"
#include "tests/support/testing.h"

#include <math.h>
#include <string.h>

enum { BUDGET = 1000000, WEAKEST = FIELD_RIVALS - 1 };

static pt_knob_levels search(mock_field *field, uint64_t games)
{
    pt_knob_levels best;
    pt_error error = {0};
    assert_true(mock_field_search(field, games, &best, &error));
    assert_true(field->games <= games - games / 4);
    return best;
}

static void level_the_field(mock_field *field)
{
    memset(field->strengths, 0, sizeof field->strengths);
}

/* Priors of variance 1, and rows (1, 0) and (1, 2) of weight 2 and 1, give the precision
 * [4 2; 2 5], whose inverse is [5 -2; -2 4] / 16. */
static void test_ridge_inverts_its_precision(void **state)
{
    (void)state;
    pt_arena arena = {0};
    pt_ridge ridge;
    assert_true(pt_ridge_init(&ridge, 2, &arena, &(pt_error){0}));
    pt_ridge_start(&ridge, (double[]){1, 1});
    pt_ridge_add(&ridge, &(pt_sparse_row){1, (int[]){0}, (double[]){1}}, 2);
    pt_ridge_add(&ridge, &(pt_sparse_row){2, (int[]){0, 1}, (double[]){1, 2}}, 1);
    pt_ridge_factor(&ridge);
    double vector[] = {16, 32};
    pt_ridge_solve(&ridge, vector);
    assert_true(fabs(vector[0] - 1) < 1e-12 && fabs(vector[1] - 6) < 1e-12);
    assert_true(fabs(pt_ridge_variance(&ridge, (double[]){1, 1}) - 5.0 / 16) < 1e-12);
    pt_arena_free(&arena);
}

/* Seven rivals start more than 2 points out, and two of those need two steps or so. */
static void test_balances_a_wide_field_by_a_small_edit(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, FIELD_NUMBERS, 1);
    pt_knob_levels unedited = pt_levels_unedited(&field.problem);
    assert_true(mock_field_worst_gap(&field, &unedited) > 9);
    pt_knob_levels best = search(&field, BUDGET);
    assert_true(mock_field_worst_gap(&field, &best) < 1.7);
    assert_in_range(mock_field_steps(&field, &best), 7, 15);
}

static void test_takes_back_a_raise_and_touches_nothing_else(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, 1, 2);
    level_the_field(&field);
    field.strengths[WEAKEST] = field.slopes[WEAKEST][0] * 2 * (1 - 0.08 * 2);
    pt_knob_levels best = search(&field, BUDGET / 4);
    assert_int_equal(best.levels[WEAKEST], FIELD_REACH - 2);
    assert_int_equal(mock_field_steps(&field, &best), 2);
}

static void test_leaves_a_fair_field_alone_and_stops_early(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, 1, 3);
    level_the_field(&field);
    pt_knob_levels best = search(&field, BUDGET);
    assert_int_equal(mock_field_steps(&field, &best), 0);
    assert_true(field.games < BUDGET / 2);
}

static void test_needs_no_hint_of_owners_and_survives_wrong_ones(void **state)
{
    (void)state;
    for (int wrong = 0; wrong < 2; wrong++) {
        mock_field field;
        mock_field_init(&field, 1, 4);
        level_the_field(&field);
        field.strengths[WEAKEST] = -field.slopes[WEAKEST][0] * 1.08;
        for (int knob = 0; knob < FIELD_RIVALS; knob++)
            field.knobs[knob].owner = wrong ? (knob + 3) % FIELD_RIVALS : -1;
        pt_knob_levels best = search(&field, BUDGET / 2);
        assert_int_equal(best.levels[WEAKEST], FIELD_REACH + 1);
        assert_int_equal(mock_field_steps(&field, &best), 1);
    }
}

/* The goal is far, and every knob but one does nothing at all. */
static void test_out_of_reach_turns_only_what_helps(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, 1, 5);
    level_the_field(&field);
    memset(field.slopes, 0, sizeof field.slopes);
    field.rivalry = 0;
    field.strengths[0] = 1.5;
    field.slopes[0][0] = 0.3;
    pt_knob_levels best = search(&field, BUDGET / 4);
    assert_int_equal(best.levels[0], 0);
    assert_int_equal(mock_field_steps(&field, &best), 2);
}

static bool keeps_first_two_from_both_falling(void *field, const pt_knob_levels *setting)
{
    (void)field;
    return setting->levels[0] >= FIELD_REACH || setting->levels[1] >= FIELD_REACH;
}

/* The mock fails the search if it is asked to play what it refuses. */
static void test_keeps_to_what_the_rules_allow(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, 1, 6);
    field.allows = keeps_first_two_from_both_falling;
    pt_knob_levels unedited = pt_levels_unedited(&field.problem);
    pt_knob_levels best = search(&field, BUDGET / 10);
    assert_true(field.allows(&field, &best));
    assert_true(mock_field_worst_gap(&field, &best) < mock_field_worst_gap(&field, &unedited) - 3);
}

static void test_a_failure_keeps_the_best_so_far(void **state)
{
    (void)state;
    mock_field field;
    mock_field_init(&field, 2, 7);
    field.fail_after = 120000;
    pt_knob_levels best;
    pt_error error = {0};
    assert_false(mock_field_search(&field, BUDGET, &best, &error));
    assert_int_equal(error.status, PT_INTERRUPTED);
    assert_true(mock_field_worst_gap(&field, &best) < 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ridge_inverts_its_precision),
        cmocka_unit_test(test_balances_a_wide_field_by_a_small_edit),
        cmocka_unit_test(test_takes_back_a_raise_and_touches_nothing_else),
        cmocka_unit_test(test_leaves_a_fair_field_alone_and_stops_early),
        cmocka_unit_test(test_needs_no_hint_of_owners_and_survives_wrong_ones),
        cmocka_unit_test(test_out_of_reach_turns_only_what_helps),
        cmocka_unit_test(test_keeps_to_what_the_rules_allow),
        cmocka_unit_test(test_a_failure_keeps_the_best_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
