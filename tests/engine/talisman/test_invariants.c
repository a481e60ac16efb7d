/* Faults that no saved state can hold, made here by writing over a position. Those that one can
 * hold are in test_store.c. */
#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/piles.h"
#include "tests/engine/talisman/odd_pack.h"

/* A sound position to spoil, with a chest that holds a key, and an axe, in seat 1's holdings. */
typedef struct {
    tal_state *state;
    int character, chest, axe, key, spell;
} parts;

static parts lay_out(odd_game *game)
{
    odd_game_reset(game);
    odd_game_set(game, "seats.1.holdings=[{'card': 'chest', 'holds': 'key'}, 'axe']",
                 "seats.2.spells='spy'");
    parts at = {.state = (tal_state *)game->state};
    at.character = at.state->first[TAL_HOLDINGS];
    at.chest = at.state->cards[at.character].next;
    at.axe = at.state->cards[at.chest].next;
    at.key = at.state->first[TAL_ON_CARD];
    at.spell = at.state->first[TAL_HANDS + 1];
    return at;
}

static void assert_breach(odd_game *game, const char *path, const char *message)
{
    pt_error error = {0};
    assert_false(pt_invariants(game->context, game->state, &error));
    assert_string_equal(error.message, message);
    assert_string_equal(error.path, path);
    assert_int_equal(error.status, PT_CHECK_FAILED);
}

static void a_lost_or_doubled_card_is_found(void **fixture)
{
    odd_game *game = *fixture;
    parts at = lay_out(game);
    at.state->cards[at.chest].next = 0;
    assert_breach(game, "seats.1.holdings", "2 of the 3 cards here are listed");

    at = lay_out(game);
    at.state->first[TAL_BOARD] = (uint16_t)at.axe;
    assert_breach(game, "board.bog.cards", "this list has a card that is elsewhere");

    at = lay_out(game);
    at.state->cards[at.axe].next = (uint16_t)at.axe;
    assert_breach(game, "seats.1.holdings", "axe is listed twice");

    at = lay_out(game);
    at.state->cards[at.axe].place = TAL_HOLDINGS + 3;
    assert_breach(game, "", "axe is in no place");

    at = lay_out(game);
    at.state->cards[at.axe].place = TAL_IN_DECK;
    assert_breach(game, "", "the purchase deck has 6 cards, but its size is 5");

    at = lay_out(game);
    at.state->seats[1].spells = 2;
    assert_breach(game, "seats.2.spells", "the hand's size is 1, but is counted as 2");

    at = lay_out(game);
    at.state->cards[at.character].next = (uint16_t)at.axe;
    at.state->cards[at.axe].next = (uint16_t)at.chest;
    at.state->cards[at.chest].next = 0;
    assert_breach(game, "seats.1.holdings", "chest#1 is out of order");
}

static void a_card_in_a_bad_way_is_found(void **fixture)
{
    odd_game *game = *fixture;
    parts at = lay_out(game);
    at.state->cards[at.key].holder = (uint16_t)at.key;
    assert_breach(game, "holds", "key#1 is held by cards that hold each other");

    at = lay_out(game);
    tal_move_card(tal_rules_of(game->context), at.state, at.chest, TAL_DISCARDED);
    assert_breach(game, "holds", "key#1 is held by a card that is out of play");

    at = lay_out(game);
    at.state->cards[at.key + 1].counters = 1;
    assert_breach(game, "", "key#2 bears something, though it is out of play");

    at = lay_out(game);
    at.state->cards[at.spell].known = 1;
    assert_breach(game, "seats.2.spells",
                  "spy must be known to its owner, and only to seats in the game");
}

static void a_seat_or_stack_in_a_bad_way_is_found(void **fixture)
{
    odd_game *game = *fixture;
    parts at = lay_out(game);
    tal_place_card(tal_rules_of(game->context), at.state, at.axe, TAL_IN_DECK);
    assert_breach(game, "seats.1", "this seat's traits do not follow from its cards");

    at = lay_out(game);
    tal_move_card(tal_rules_of(game->context), at.state, at.character, TAL_DISCARDED);
    assert_breach(game, "seats.1", "this seat has 0 characters");

    at = lay_out(game);
    at.state->unsettled = 0;
    at.state->seats[1].own[TAL_LIVES] = 0;
    assert_breach(game, "seats.2", "this seat would be passed over at the end of the turn");

    lay_out(game).state->seats[2].own[TAL_GOLD] = -1;
    assert_breach(game, "seats.3", "gold is -1, and must be from 0 to 9999");

    lay_out(game).state->battle.boosts[TAL_ATTACKER] = 1;
    assert_breach(game, "battle", "something is left of a battle that is over");

    lay_out(game).state->base.mover = 1;
    assert_breach(game, "stack.1", "turn_move is not for the seat to act");

    lay_out(game).state->active = 1;
    assert_breach(game, "stack.1", "turn_move is not for the active seat");

    lay_out(game).state->frames[0].card = 1;
    assert_breach(game, "stack.1", "turn_move has a field that is out of range");

    lay_out(game).state->frames[0].step = 200;
    assert_breach(game, "stack.1", "there is no step 200");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ODD_GAME_TEST(a_lost_or_doubled_card_is_found),
        ODD_GAME_TEST(a_card_in_a_bad_way_is_found),
        ODD_GAME_TEST(a_seat_or_stack_in_a_bad_way_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
