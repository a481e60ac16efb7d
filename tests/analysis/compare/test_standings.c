#include "analysis/compare/standings.h"
#include "analysis/report.h"
#include "tests/sim/scratch.h"

static const char *const names[] = {"rock", "scissors\033[2J", "paper"};

/* Each agent always beats the next. */
static void play_block(uint64_t block, const pt_schedule *schedule, pt_tally *tally,
                       pt_contest *contest)
{
    pt_scored_game games[6];
    for (int i = 0; i < 6; i++) {
        pt_result result = {.game = 6 * block + (uint64_t)i + 1};
        pt_schedule_seat(schedule, result.game, 2, result.agents);
        result.outcome.wins[(result.agents[0] + 1) % 3 != result.agents[1]] = PT_WIN;
        pt_tally_add(tally, &result);
        games[i] = (pt_scored_game){.key = pt_scramble(result.game),
                                    .score = pt_match_score(&result, 2, result.agents[0])};
    }
    pt_contest_add_block(contest, games);
}

static void a_cycle_is_told_though_the_ratings_are_level(void **state)
{
    (void)state;
    static pt_standings standings;
    pt_rules rules = {.seats = 2};
    pt_schedule schedule = {.agents = 3};
    pt_tally *tally = pt_tally_create(&rules, 3);
    pt_contest *contest = pt_contest_create(&schedule, true, NULL);
    for (uint64_t block = 0; block < 30; block++)
        play_block(block, &schedule, tally, contest);
    pt_contest_standings(contest, &standings);

    json_t *json = pt_standings_json(&standings, names);
    assert_json_is(json_object_get(json, "cycle"), "['rock', 'scissors\\u001b[2J', 'paper']");
    assert_json_is(json_object_get(json, "distinct_games"), "180");
    for (size_t i = 0; i < 3; i++)
        assert_json_is(json_object_get(json_array_get(json_object_get(json, "ratings"), i), "elo"),
                       "0.0");
    json_decref(json);

    pt_summary *summary = pt_summary_create(
        tally, &(pt_run_label){.game = "hands", .seed = 1, .agents = names}, &(pt_error){0});
    pt_text text = {0};
    pt_standings_add_report(&standings, summary, false, &text);
    const char *report = pt_text_string(&text);
    assert_contains(report, "A cycle: rock beats scissors\\x1b[2J beats paper beats rock.");
    assert_contains(report, "  1.      -  100.0*   0.0*\n  2.    0.0*     -  100.0*\n");
    assert_contains(report, "won all or nearly all");
    assert_null(strchr(report, '\033'));
    for (; *report; report = strchr(report, '\n') + 1)
        assert_in_range(strcspn(report, "\n"), 0, PT_REPORT_WIDTH);
    pt_text_free(&text);
    pt_summary_destroy(summary);
    pt_contest_destroy(contest);
    pt_tally_destroy(tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cycle_is_told_though_the_ratings_are_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
