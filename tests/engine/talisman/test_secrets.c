/* What a seat is shown, and how the spells that it has not seen are dealt afresh. */
#include "engine/talisman/state/piles.h"
#include "tests/engine/talisman/odd_pack.h"

/* The pack has 8 spells: bolt and deny twice, then curse, echo, spy and ward. */
enum { SPELLS = 8, SAMPLES = 20000 };

static int spell_number(const odd_game *game, int card)
{
    return card - tal_rules_of(game->context)->first_cards[TAL_DECK_SPELLS];
}

static const tal_state *sample_for(odd_game *game, int seat, pt_rng *rng)
{
    pt_sample(game->context, game->state, seat, rng, game->spare);
    pt_invariants(game->context, game->spare, &game->error);
    assert_no_error(&game->error);
    return (const tal_state *)game->spare;
}

/* The ids of the spells that some sample for `seat` puts in `place`, in the pack's order. */
static void assert_possible(odd_game *game, int seat, int place, const char *expected)
{
    const tal_rules *rules = tal_rules_of(game->context);
    const int *kinds = &rules->first_kinds[TAL_DECK_SPELLS];
    const int *cards = &rules->first_cards[TAL_DECK_SPELLS];
    pt_rng rng = pt_rng_seeded(1, 1);
    bool found[SPELLS] = {0};
    for (int i = 0; i < 500; i++) {
        const tal_state *sample = sample_for(game, seat, &rng);
        for (int card = cards[0]; card < cards[1]; card++)
            found[rules->card_kinds[card] - kinds[0]] |= sample->cards[card].place == place;
    }
    json_t *ids = json_array();
    for (int kind = kinds[0]; kind < kinds[1]; kind++) {
        if (found[kind - kinds[0]])
            json_array_append_new(ids, json_string(tal_id(rules, kind)));
    }
    assert_json_is(ids, expected);
    json_decref(ids);
}

static void assert_observed(odd_game *game, int seat, const char *path, const char *expected)
{
    assert_path_is(pt_observe(game->context, game->state, seat), path, expected);
}

static void every_deal_of_the_unseen_spells_is_as_likely(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.spells='ward'", "discards=['spy', 'echo']",
                 "seats.2.spells=['bolt', 'curse']", "seats.3.spells='deny'");
    /* Seat 1 has not seen the first five, of which seat 2 has any two and seat 3 any other. */
    enum { UNSEEN = 5, DEALS = 10 * 3 };
    int by_cards[SPELLS][SPELLS][SPELLS] = {0};
    pt_rng rng = pt_rng_seeded(2, 2);
    for (int i = 0; i < SAMPLES; i++) {
        const tal_state *sample = sample_for(game, 0, &rng);
        int low = sample->first[TAL_HANDS + 1];
        int high = sample->cards[low].next;
        int third = sample->first[TAL_HANDS + 2];
        by_cards[spell_number(game, low)][spell_number(game, high)][spell_number(game, third)]++;
    }
    int counts[DEALS];
    int deals = 0;
    int total = 0;
    for (int cards = 0; cards < UNSEEN * UNSEEN * UNSEEN; cards++) {
        int low = cards / UNSEEN / UNSEEN;
        int high = cards / UNSEEN % UNSEEN;
        int third = cards % UNSEEN;
        if (low < high && third != low && third != high)
            total += counts[deals++] = by_cards[low][high][third];
    }
    assert_int_equal(total, SAMPLES);
    /* The 99.9% point of chi-square with 29 degrees of freedom. */
    assert_true(chi_square_of_even_counts(counts, DEALS) < 58.3);
}

static void a_peek_holds_for_the_seat_that_made_it(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.spells='spy'", "seats.2.spells='ward'",
                 "stack.1.step='turn_windows'", "stack.1.done=3",
                 "stack.2={'step': 'window', 'seat': 1, 'timing': 'turn'}");
    assert_possible(game, 0, TAL_HANDS + 1, "['bolt', 'curse', 'deny', 'echo', 'ward']");
    odd_game_play(game, "cast spy on seat 2");
    odd_game_play(game, "pass");
    assert_possible(game, 0, TAL_HANDS + 1, "['ward']");
    assert_possible(game, 2, TAL_HANDS + 1, "['bolt', 'curse', 'deny', 'echo', 'ward']");

    /* Seat 3 does not know the spell, but it does know that seat 1 has seen it. */
    pt_rng rng = pt_rng_seeded(3, 3);
    const tal_state *sample = sample_for(game, 2, &rng);
    assert_int_equal(sample->cards[sample->first[TAL_HANDS + 1]].known, 1 << 0 | 1 << 1);
}

static void spells_drawn_before_a_reshuffle_are_none_of_those_reshuffled(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.space='bog'", "seats.2.spells='spy'", "seats.3.spells='ward'",
                 "seats.2.space='ruins'", "seats.3.space='ruins'",
                 "discards=['bolt', 'bolt', 'curse', 'deny', 'deny', 'echo']");
    odd_game_play(game, "move camp");
    assert_saved(game, "spell_shuffles", "1");
    assert_possible(game, 0, TAL_HANDS + 1, "['spy', 'ward']");
    assert_possible(game, 1, TAL_HANDS + 2, "['ward']");
    assert_possible(game, 1, TAL_HANDS + 0, "['bolt', 'curse', 'deny', 'echo']");
    assert_possible(game, 1, TAL_IN_DECK, "['bolt', 'curse', 'deny', 'echo']");
}

/* The hands are sorted by spell, so the slot that seat 3 has seen comes first in one and last in
 * the other. */
static void lay_out_either(odd_game *game, bool first)
{
    odd_game_set(game, "seats.1.spells='echo'",
                 first ? "seats.2.spells=[{'card': 'bolt', 'seen_by': 3}, 'ward']"
                       : "seats.2.spells=[{'card': 'spy', 'seen_by': 3}, 'curse']");
}

static void positions_that_a_seat_cannot_tell_apart_give_it_the_same(void **fixture)
{
    odd_game *game = *fixture;
    pt_state *other = pt_state_create(game->context);
    lay_out_either(game, true);
    pt_state_copy(game->context, other, game->state);
    lay_out_either(game, false);

    json_t *seen[] = {pt_observe(game->context, game->state, 0),
                      pt_observe(game->context, other, 0)};
    assert_true(json_equal(seen[0], seen[1]));
    json_decref(seen[0]);
    json_decref(seen[1]);

    for (uint64_t seed = 1; seed <= 20; seed++) {
        pt_rng rng = pt_rng_seeded(seed, 0);
        pt_rng same = rng;
        pt_sample(game->context, game->state, 0, &rng, game->spare);
        pt_sample(game->context, other, 0, &same, other);
        assert_memory_equal(game->spare, other, game->rules->state_size);
    }

    game->rules->game->conceal(game->context, game->state, 0, game->spare);
    game->rules->game->conceal(game->context, other, 0, other);
    assert_memory_equal(game->spare, other, game->rules->state_size);
    pt_state_destroy(game->context, other);
}

static void concealing_keeps_the_seen_spells_and_the_counts(void **fixture)
{
    odd_game *game = *fixture;
    lay_out_either(game, true);
    game->rules->game->conceal(game->context, game->state, 2, game->spare);
    const tal_state *known = (const tal_state *)game->spare;
    int bolt = known->first[TAL_HANDS + 1];
    assert_int_equal(spell_number(game, bolt), 0);
    assert_int_equal(known->cards[bolt].next, 0);
    assert_int_equal(known->first[TAL_HANDS + 0], 0);
    assert_int_equal(known->seats[0].spells, 1);
    assert_int_equal(known->seats[1].spells, 2);
    assert_int_equal(known->deck_sizes[TAL_DECK_SPELLS], SPELLS - 3);
}

static void an_observation_shows_what_the_seat_knows(void **fixture)
{
    odd_game *game = *fixture;
    json_t *stored = json_load_file("tests/engine/talisman/odd_state.json", 0, NULL);
    assert_true(pt_load(game->context, stored, game->state, &game->error));
    json_decref(stored);

    assert_observed(game, 2, "you", "3");
    assert_observed(game, 2, "seats.3.spells", "[{'card': 'deny', 'seen_by': [1]}, 'spy']");
    assert_observed(game, 0, "seats.3.spells", "[{'card': 'deny', 'seen_by': [1]}]");
    assert_observed(game, 1, "seats.3",
                    "{'character': 'monk', 'space': 'camp', 'alignment': 'neutral', 'strength': 2,"
                    " 'craft': 5, 'lives': 4, 'gold': 1, 'experience': 0, 'missed_turns': 0,"
                    " 'toad_turns': 0, 'casts': 0, 'holdings': [], 'spells': [], 'spell_count': 2,"
                    " 'total_strength': 2, 'total_craft': 5, 'carry_limit': 2, 'spell_limit': 3}");
    assert_observed(game, 1, "seats.1.total_strength", "3"); /* cursed */
    assert_observed(game, 1, "seats.1.total_craft", "2");    /* in the fog */
    assert_observed(game, 1, "board",
                    "{'bog': {'cards': [{'card': 'nest', 'holds': ['ghost', 'key']}], 'gold': 0},"
                    " 'market': {'cards': ['axe'], 'gold': 2}, 'ruins': {'gold': 0,"
                    " 'cards': [{'card': 'wolf', 'marks': ['met', 'foe']}, 'imp']}}");
    assert_observed(game, 1, "discards", "['wolf', 'echo', 'monk']");
    assert_observed(game, 1, "decks.spells", "2");
    assert_observed(game, 1, "battle.attack_score", "4");  /* with the sword */
    assert_observed(game, 1, "battle.defence_score", "3"); /* in the ruins */
    assert_observed(game, 1, "asked", "{'step': 'window', 'seat': 3, 'timing': 'spell'}");
    assert_observed(
        game, 1, "waiting.5",
        "{'step': 'cast_answers', 'seat': 1, 'card': 'bolt', 'done': 2, 'fails': false}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ODD_GAME_TEST(every_deal_of_the_unseen_spells_is_as_likely),
        ODD_GAME_TEST(a_peek_holds_for_the_seat_that_made_it),
        ODD_GAME_TEST(spells_drawn_before_a_reshuffle_are_none_of_those_reshuffled),
        ODD_GAME_TEST(positions_that_a_seat_cannot_tell_apart_give_it_the_same),
        ODD_GAME_TEST(concealing_keeps_the_seen_spells_and_the_counts),
        ODD_GAME_TEST(an_observation_shows_what_the_seat_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
