/* Games with far more cards or characters than usual, and tallies that are merged. */
#include "analysis/figures.h"
#include "analysis/report.h"
#include "tests/analysis/mock_run.h"
#include "tests/sim/scratch.h"

#include <stdio.h>

enum { MOST_NAMES = 6000, SEATS = 2, DRAWS = 4 };

/* The first character and the first card always win, and the last four cards are never drawn. Half
 * of all draws are of the first ten cards. */
typedef struct {
    pt_rules rules;
    pt_deck deck;
    pt_name names[MOST_NAMES];
    char ids[MOST_NAMES][12];
    const char *card_ids[MOST_NAMES];
} large_game;

static const pt_rules *rules_with(int characters, int cards)
{
    static const pt_game game = {.name = "large"};
    static large_game large;
    for (int i = 0; i <= characters + cards; i++) {
        snprintf(large.ids[i], sizeof large.ids[i], "n%d", i);
        large.names[i] = (pt_name){large.ids[i], large.ids[i], i > characters ? "deck" : "people"};
        large.card_ids[i] = large.ids[i];
    }
    large.deck = (pt_deck){"deck", cards, NULL, &large.card_ids[1 + characters]};
    large.rules = (pt_rules){.game = &game,
                             .seats = SEATS,
                             .names = large.names,
                             .name_count = 1 + characters + cards,
                             .decks = &large.deck,
                             .deck_count = 1,
                             .categories = {{"character", 1, characters, true}},
                             .category_count = 1};
    return &large.rules;
}

static int below(pt_rng *rng, int bound)
{
    return (int)pt_rng_below(rng, (uint32_t)bound);
}

static void add_game(pt_tally *tally, const pt_rules *rules, uint64_t game, bool has_winner)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(1, game), 0);
    int characters = rules->categories[0].size;
    int winner = below(&rng, SEATS);
    pt_draw draws[DRAWS];
    pt_result result = {.game = game, .draws = draws, .draw_count = DRAWS};
    for (int i = 0; i < DRAWS; i++) {
        int card = below(&rng, i % 2 ? 10 : rules->decks->size - 4);
        draws[i] = (pt_draw){i / 2, 1 + characters + card, 1 + below(&rng, 3)};
        winner = card == 0 ? draws[i].seat : winner;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        result.agents[seat] = (int)((game + (uint64_t)seat) % 2);
        result.facts[seat].categories[0] = below(&rng, characters);
        result.facts[seat].held = &draws[2 * seat + 1].card;
        result.facts[seat].held_count = 1;
        winner = result.facts[seat].categories[0] == 0 ? seat : winner;
    }
    result.outcome.wins[winner] = has_winner ? PT_WIN : 0;
    pt_tally_add(tally, &result);
}

static pt_tally *tally_of(const pt_rules *rules, uint64_t first, uint64_t last, bool have_winners)
{
    pt_tally *tally = pt_tally_create(rules, 2);
    for (uint64_t game = first; game <= last; game++)
        add_game(tally, rules, game, have_winners);
    return tally;
}

/* Takes the tally. What it returns is valid until the test ends. */
static const char *text_of(pt_tally *tally, bool as_json)
{
    static const char *const agents[] = {"one", "other"};
    pt_error error = {0};
    pt_summary *summary =
        pt_summary_create(tally, &(pt_run_label){.game = "large", .agents = agents}, &error);
    assert_no_error(&error);
    pt_text text = {0};
    if (as_json)
        pt_summary_add_json(summary, &text);
    else
        pt_report_add(summary, false, &text);
    pt_summary_destroy(summary);
    pt_tally_destroy(tally);
    return keep_text(&text);
}

static void two_thousand_cards_and_300_characters_are_still_judged(void **unused)
{
    (void)unused;
    const char *report = text_of(tally_of(rules_with(300, 2000), 1, 20000, true), false);
    assert_contains(report, "  1. n1 wins ");
    assert_contains(report, "  2. Drawing n301 is worth ");
    assert_contains(report, "Adjusted");
    assert_contains(report, "With 2,000 cards, their intervals are made a little wider");
    assert_contains(report, "No match-ups by character, which has more than 64 values.");
    assert_contains(report, "… 276 more in report.html");
    /* A card of this deck comes in 1 game of 1,000, so it takes more games to miss one. */
    assert_contains(report, "4 pieces of content were never used, but");
}

static void what_is_too_large_is_left_out_with_a_note(void **unused)
{
    (void)unused;
    const char *report = text_of(tally_of(rules_with(500, 5200), 1, 20000, true), false);
    assert_contains(report, "  1. n1 wins ");
    assert_contains(report, "Win rates are not adjusted for character, which has too many values.");
    assert_contains(report, "No card effects: 5,200 cards are too many.");
}

static void much_unused_content_is_one_finding(void **unused)
{
    (void)unused;
    const char *report = text_of(tally_of(rules_with(1, 20), 1, 2000, false), false);
    assert_contains(report, "  1. n18, n19, n20 and 1 more (deck) are never drawn in 2,000 games");
    assert_null(strstr(report, "  2. "));
    assert_contains(report,
                    "No card effects: they are measured in wins, and no game had a winner.");
}

static void shards_merge_exactly_in_any_order(void **unused)
{
    (void)unused;
    const pt_rules *rules = rules_with(5, 20);
    pt_tally *merged = tally_of(rules, 701, 1000, true);
    pt_tally *shard = tally_of(rules, 1, 700, true);
    pt_tally_merge(merged, shard);
    pt_tally_destroy(shard);
    assert_string_equal(text_of(merged, true), text_of(tally_of(rules, 1, 1000, true), true));
}

static void a_block_that_is_not_whole_counts_for_nothing(void **unused)
{
    (void)unused;
    const pt_rules *rules = rules_with(5, 20);
    const char *texts[2];
    for (uint64_t extra = 0; extra < 2; extra++) {
        pt_tally *tally =
            pt_tally_create_as(rules, (pt_tally_plan){.agent_count = 2, .block_games = 4});
        for (uint64_t game = 1; game <= 200 + 3 * extra; game++)
            add_game(tally, rules, game, true);
        texts[extra] = text_of(tally, true);
    }
    assert_string_equal(texts[0], texts[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(two_thousand_cards_and_300_characters_are_still_judged),
        scratch_test(what_is_too_large_is_left_out_with_a_note),
        scratch_test(much_unused_content_is_one_finding),
        scratch_test(shards_merge_exactly_in_any_order),
        scratch_test(a_block_that_is_not_whole_counts_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
