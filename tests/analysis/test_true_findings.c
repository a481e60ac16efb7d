/* What is found in the lottery, whose true effects are known. */
#include "sim/batch/batch.h"
#include "sim/table/table.h"
#include "tests/analysis/lottery.h"
#include "tests/analysis/mock_run.h"
#include "tests/sim/toy_match.h"

static const pt_finding *finding_on(const pt_summary *summary, const char *subject)
{
    for (int i = 0; i < summary->finding_count; i++) {
        if (strcmp(summary->findings[i].subject, subject) == 0)
            return &summary->findings[i];
    }
    return NULL;
}

static void assert_few_false_findings(lottery_settings settings, int games)
{
    int runs = lottery_runs(200);
    int alarms = 0;
    pt_match match = lottery_match(settings);
    for (int seed = 0; seed < runs; seed++) {
        pt_summary *summary = lottery_play(&match, (uint64_t)seed, games);
        alarms += summary->finding_count > 0;
        pt_summary_destroy(summary);
    }
    pt_match_free(&match);
    if (lottery_runs(0))
        print_message("%d games: false findings in %.1f%%\n", games, 100.0 * alarms / runs);
    assert_in_range(alarms, 0, (int)(0.05 * runs + 2.5 * sqrt(0.05 * 0.95 * runs)));
}

static void a_fair_game_gets_a_finding_in_at_most_one_run_in_twenty(void **unused)
{
    (void)unused;
    assert_few_false_findings((lottery_settings){.short_games_stall = true}, 300);
    assert_few_false_findings((lottery_settings){0}, 12);
    assert_few_false_findings((lottery_settings){.one_team = true}, 150);
    assert_few_false_findings(
        (lottery_settings){.care = 300, .careless_agents = 3, .care_picks_wizard = true}, 300);
}

static pt_result result_of(const pt_match *match, uint64_t game)
{
    pt_table *table = pt_table_create(match, &(pt_error){0});
    pt_table_start(table, game, game);
    pt_table_play(table, NULL);
    pt_result result = table->result;
    pt_table_destroy(table);
    return result;
}

static bool wizard_wins(const pt_match *match, uint64_t game)
{
    pt_result result = result_of(match, game);
    for (int seat = 0; seat < LOTTERY_SEATS; seat++) {
        if (result.outcome.wins[seat] > 0)
            return result.facts[seat].categories[0] == 0;
    }
    return false;
}

static void an_edge_of_three_points_is_found_in_20000_games_with_its_first_game(void **unused)
{
    (void)unused;
    /* Three quarters of an edge shows in the win rate. */
    pt_match match = lottery_match((lottery_settings){.wizard = 40});
    for (uint64_t seed = 0; seed < 3; seed++) {
        pt_summary *summary = lottery_play(&match, seed, 20000);
        const pt_finding *first = &summary->findings[0];
        assert_ptr_equal(finding_on(summary, "wizard"), first);
        assert_near(first->rate.value, 0.28, 0.012);
        for (uint64_t game = 1; game <= first->game; game++)
            assert_int_equal(wizard_wins(&match, game), game == first->game);
        pt_summary_destroy(summary);
    }
    pt_match_free(&match);
}

static void twin_cards_get_one_effect_and_rank_below_a_smaller_imbalance(void **unused)
{
    (void)unused;
    pt_match match = lottery_match((lottery_settings){.first_seat = 30, .sword = 60});
    pt_summary *summary = lottery_play(&match, 1, 20000);
    pt_estimate sword = summary->cards[LOTTERY_SWORD].effect;
    pt_estimate blade = summary->cards[LOTTERY_BLADE].effect;
    /* A seat that draws one twin does not draw the other, so their errors may add up. */
    assert_near(sword.value, blade.value, (sword.high - sword.value) + (blade.high - blade.value));
    assert_near(sword.value, 0.042, 0.008);

    /* All six cards differ from the rest of their deck, but a deck gets two findings. */
    assert_true(summary->cards[LOTTERY_BLADE + 1].significant);
    assert_int_equal(summary->finding_count - summary->balance_finding_count, 2);
    assert_string_equal(summary->findings[0].subject, "1");
    assert_non_null(finding_on(summary, "sword"));
    assert_contains(finding_on(summary, "blade")->claim, "Drawing Blade is worth 4.");
    pt_summary_destroy(summary);
    pt_match_free(&match);
}

static void a_card_seen_only_in_long_games_fools_just_the_plain_rate(void **unused)
{
    (void)unused;
    pt_match match = lottery_match((lottery_settings){.short_games_stall = true});
    pt_summary *summary = lottery_play(&match, 1, 20000);
    const pt_card_effect *crown = &summary->cards[LOTTERY_CROWN];
    /* Long games always have a winner: 25% against 18.75% over all games. */
    assert_true(crown->held_win_rate.low > summary->fair + 0.05);
    assert_near(crown->effect.value, 0, 0.01);
    assert_false(crown->significant);
    assert_int_equal(summary->finding_count, 0);
    pt_summary_destroy(summary);
    pt_match_free(&match);
}

static void a_character_is_not_judged_by_who_plays_it(void **unused)
{
    (void)unused;
    lottery_settings settings = {.care = 300, .careless_agents = 3, .care_picks_wizard = true};
    pt_match match = lottery_match(settings);
    pt_summary *summary = lottery_play(&match, 1, 10000);
    const pt_row *wizard = &summary->tables[PT_BY_CATEGORY].rows[0];
    assert_true(wizard->win_rate.low > 0.32);
    assert_near(wizard->adjusted.rate.value, 0.25, 0.012);
    assert_null(finding_on(summary, "wizard"));
    pt_summary_destroy(summary);
    pt_match_free(&match);

    /* The better player's favourite is weak, which its raw rate hides. */
    settings.wizard = -120;
    match = lottery_match(settings);
    summary = lottery_play(&match, 1, 10000);
    assert_true(summary->tables[PT_BY_CATEGORY].rows[0].win_rate.value > 0.25);
    assert_ptr_equal(finding_on(summary, "wizard"), &summary->findings[0]);
    assert_true(summary->findings[0].rate.high < 0.21);
    assert_contains(summary->findings[0].claim, "allowing for who played it");
    pt_summary_destroy(summary);
    pt_match_free(&match);
}

static void a_team_is_compared_with_other_teams(void **unused)
{
    (void)unused;
    pt_match match = lottery_match((lottery_settings){.wizard = 150, .one_team = true});
    pt_summary *summary = lottery_play(&match, 1, 5000);
    assert_ptr_equal(finding_on(summary, "wizard"), &summary->findings[0]);
    /* Two games in three have the Wizard. */
    assert_near(summary->findings[0].rate.value, 0.65, 0.025);
    assert_near(summary->findings[0].fair, 0.6, 0.025);
    pt_summary_destroy(summary);
    pt_match_free(&match);
}

static void unused_content_is_a_finding_only_after_enough_games(void **unused)
{
    (void)unused;
    pt_match match = lottery_match((lottery_settings){.attic_is_locked = true});
    pt_summary *few = lottery_play(&match, 1, 100);
    assert_int_equal(few->unused.count, 1);
    assert_null(finding_on(few, "attic"));
    assert_contains(few->notes[few->note_count - 1], "never used, but in so few games");

    /* Wilson's upper bound for none in n is z^2 / (n + z^2). */
    pt_summary *many = lottery_play(&match, 1, 2000);
    assert_non_null(finding_on(many, "attic"));
    assert_string_equal(finding_on(many, "attic")->claim,
                        "Attic (rooms) is never visited in 2,000 games: at most 1 game in 521");
    pt_summary_destroy(few);
    pt_summary_destroy(many);
    pt_match_free(&match);
}

static void a_batch_gives_what_one_tally_does(void **unused)
{
    (void)unused;
    pt_match match = lottery_match((lottery_settings){.sword = 40, .careless_agents = 2});
    pt_summary *summary = lottery_play(&match, 0, 3000);
    pt_text alone = {0};
    pt_summary_add_json(summary, &alone);
    pt_batch batch = {.match = &match, .games = 3000, .threads = 3};
    assert_string_equal(run_batch(batch).summary, pt_text_string(&alone));

    batch.headline_only = true;
    json_t *headline = parse_strict(run_batch(batch).summary);
    json_t *full = parse_strict(pt_text_string(&alone));
    assert_json_is(json_object_get(headline, "cards"), "[]");
    assert_true(json_equal(json_object_get(headline, "rounds"), json_object_get(full, "rounds")));
    pt_text_free(&alone);
    pt_summary_destroy(summary);
    pt_match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_game_gets_a_finding_in_at_most_one_run_in_twenty),
        cmocka_unit_test(an_edge_of_three_points_is_found_in_20000_games_with_its_first_game),
        cmocka_unit_test(twin_cards_get_one_effect_and_rank_below_a_smaller_imbalance),
        cmocka_unit_test(a_card_seen_only_in_long_games_fools_just_the_plain_rate),
        cmocka_unit_test(a_character_is_not_judged_by_who_plays_it),
        cmocka_unit_test(a_team_is_compared_with_other_teams),
        cmocka_unit_test(unused_content_is_a_finding_only_after_enough_games),
        scratch_test(a_batch_gives_what_one_tally_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
