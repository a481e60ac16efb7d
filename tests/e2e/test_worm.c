#include "tests/e2e/shell.h"

#include <math.h>

#define RUN "playtest run worm --seed 1 --threads 1 --log none --force --out r --json "

static double win_rate(json_t *summary, const char *table, size_t row)
{
    return json_number_value(value_at(json_array_get(value_at(summary, table), row), "win_rate"));
}

/* The standard error of the gap is at most 1 / sqrt(games), which is 0.7 points. */
static void equal_agents_win_alike_in_both_seats(void **state)
{
    (void)state;
    for (const char *const *agent = PT_WORDS("careful", "hungry"); *agent; agent++) {
        pt_text command = {0};
        pt_text_printf(&command,
                       RUN "--games 20k --set width=8 --set height=6 --set rounds=1 --agent %s",
                       *agent);
        json_t *summary = parse_strict(succeed(keep_text(&command)));
        assert_true(win_rate(summary, "seats", 0) > 0.1);
        assert_true(fabs(win_rate(summary, "seats", 0) - win_rate(summary, "seats", 1)) < 0.021);
    }
}

static void care_beats_hunger_and_hunger_beats_chance(void **state)
{
    (void)state;
    json_t *summary = parse_strict(succeed(RUN "--games 200 --agent careful --agent hungry"));
    assert_true(win_rate(summary, "agents", 0) > 2 * win_rate(summary, "agents", 1));
    summary = parse_strict(succeed(RUN "--games 200 --agent hungry --agent random"));
    assert_true(win_rate(summary, "agents", 0) > 0.9);
}

static void solve_takes_a_lone_worm_only_without_food(void **state)
{
    (void)state;
    assert_fails("playtest solve worm", 2, "turn it off with --set food=0");
    assert_contains(succeed("playtest solve worm --set food=0 --set patience=4"), "cannot be won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(equal_agents_win_alike_in_both_seats),
        scratch_test(care_beats_hunger_and_hunger_beats_chance),
        scratch_test(solve_takes_a_lone_worm_only_without_food),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
