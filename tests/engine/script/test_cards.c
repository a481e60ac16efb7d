/* Decks, zones, what seats know of them, and samples. */
#include "tests/engine/script/scripted.h"

#include <stdio.h>

#define TABLE(deck, setup)                                                                       \
    GAME("players = 3, decks = {stock = " deck "},"                                              \
         "zones = {hands = {seen_by = 'owner'}, down = {seen_by = 'nobody'}, up = {}}",          \
         "function Game:actions(s, add) add(1) end function Game:apply() end "                   \
         "function Game:setup(s) local stock, hands, up, down = s.stock, s.hands, s.up, s.down " \
         "local function via_up(card, to) pt.move(card, stock, up) pt.move(card, up, to) "       \
         "end " setup " end")
#define SIX "{'a', 'b', 'c', 'd', 'e', 'f'}"

static void assert_sees(const char *source, int seat, const char *path, const char *expected)
{
    scripted game = scripted_game(source);
    assert_string_equal(scripted_seen(&game, seat, path), expected);
    scripted_close(&game);
}

static void a_seat_knows_what_it_has_seen_go_in(void **unused)
{
    (void)unused;
    const char *picked_up = TABLE(SIX, "pt.move('a', stock, hands[1]) via_up('b', hands[1])");
    assert_sees(picked_up, 1, "hands.1", "['a','b']");
    assert_sees(picked_up, 2, "hands.1", "{'known':['b'],'size':2}");
    assert_sees(picked_up, 2, "stock", "{'known':[],'size':4}");

    const char *passed =
        TABLE(SIX, "pt.move('a', stock, hands[1]) pt.move('a', hands[1], hands[2])");
    assert_sees(passed, 1, "hands.2.known", "['a']");
    assert_sees(passed, 3, "hands.2.known", "[]");

    const char *shown = TABLE("{a = 3}", "pt.draw(stock, down, 3) pt.show(down, nil, 1)"
                                         "pt.show(down, 'a', 2) pt.show(down, 'a', 2)");
    assert_sees(shown, 1, "down.known", "['a','a','a']");
    assert_sees(shown, 2, "down.known", "['a']");
    assert_sees(shown, 3, "down.known", "[]");
}

static void knowledge_goes_when_a_card_may_have_gone(void **unused)
{
    (void)unused;
    const char *hidden = TABLE(SIX, "via_up('a', hands[1]) via_up('b', hands[1])"
                                    "pt.move('a', hands[1], hands[2])");
    assert_sees(hidden, 2, "hands.1.known", "['b']");
    assert_sees(hidden, 3, "hands.1.known", "[]");

    /* The copy that was played may be the one that was known. */
    assert_sees(TABLE("{a = 3}", "via_up('a', hands[1]) pt.draw(stock, hands[1])"
                                 "pt.move('a', hands[1], up)"),
                2, "hands.1", "{'known':[],'size':1}");
    assert_sees(TABLE(SIX, "pt.move('b', stock, hands[1]) via_up('a', hands[1])"
                           "pt.move_all(hands[1], down)"),
                2, "down", "{'known':['a'],'size':2}");
}

static void only_a_public_draw_returns_its_card(void **unused)
{
    (void)unused;
    assert_script_runs(TABLE(SIX, "assert(pt.draw(stock, hands[1]) == nil and stock[1] == '?')"
                                  "assert(pt.draw(stock, up, 2) == up[2] and #stock == 3)"
                                  "pt.draw(stock, down, 9) assert(#down == 3 and #stock == 0)"
                                  "assert(pt.draw(stock, up) == nil)"
                                  "pt.move_all(up, stock) assert(#pt.contents(stock) == 2)"));
    assert_script_fails(TABLE(SIX, "pt.move('a', up, down)"), "\"a\" is not in s.up");
    assert_script_fails(TABLE(SIX, "pt.move('g', stock, up)"), "unknown card \"g\"");
    assert_script_fails(TABLE(SIX, "pt.draw(stock, hands)"), "expected a zone");
    assert_script_fails(TABLE(SIX, "up[1] = 'a' pt.move('a', up, stock)"),
                        "has no place in the draw");
}

static void a_sample_deals_the_unseen_cards_evenly(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TABLE(SIX, "pt.move('a', stock, hands[1]) via_up('b', hands[2])"
                                             "pt.draw(stock, hands[2]) pt.draw(stock, down)"));
    pt_rng rng = pt_rng_seeded(1, 1);
    int counts[4] = {0};
    for (int i = 0; i < 400; i++) {
        pt_sample(game.context, game.state, 0, &rng, game.spare);
        const char *hands = scripted_get(&game, game.spare, "hands");
        assert_memory_equal(hands, "[['a'],['b','", 13);
        assert_in_range(hands[13], 'c', 'f');
        counts[hands[13] - 'c']++;
    }
    assert_true(chi_square_of_even_counts(counts, 4) < 16.3); /* p = 0.001 */
    scripted_close(&game);
}

static void a_sample_shows_nothing_of_the_true_deal(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TABLE("{a = 3, b = 3, c = 2, d = 1}",
                                        "pt.move('d', stock, hands[1]) pt.draw(stock, hands[2], 3)"
                                        "pt.draw(stock, down, 2) pt.show(down, down[1], 3)"));
    char first[1000] = "";
    for (uint64_t deal = 1; deal <= 20; deal++) {
        pt_rng rng = pt_rng_seeded(1, 1);
        scripted_start(&game, deal);
        pt_sample(game.context, game.state, 0, &rng, game.spare);
        if (deal == 1)
            snprintf(first, sizeof first, "%s", scripted_get(&game, game.spare, ""));
        assert_string_equal(scripted_get(&game, game.spare, ""), first);
    }
    scripted_close(&game);
}

static void one_more_card_leaves_the_others_in_their_order(void **unused)
{
    (void)unused;
    scripted less = scripted_game(
        TABLE("{a = 3, b = 3, d = 3}", "pt.draw(stock, up, 9) s.order = table.concat(up)"));
    scripted more =
        scripted_game(TABLE("{a = 3, b = 3, c = 1, d = 3}",
                            "pt.draw(stock, up, 10) s.order = table.concat(up):gsub('c', '')"));
    for (uint64_t deal = 1; deal <= 10; deal++) {
        scripted_start(&less, deal);
        scripted_start(&more, deal);
        assert_string_equal(scripted_get(&less, less.state, "order"),
                            scripted_get(&more, more.state, "order"));
    }
    scripted_close(&less);
    scripted_close(&more);
}

static void a_card_can_be_forced(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TABLE(SIX, "pt.draw(stock, hands[2], 2)"));
    pt_chance_script_card(game.chance, "e");
    pt_chance_script_card(game.chance, "b");
    pt_start(game.context, game.state, game.chance, NULL);
    assert_string_equal(scripted_get(&game, game.state, "hands.2"), "['e','b']");

    int held[6];
    pt_facts facts = {.held = held};
    pt_facts_of(game.context, game.state, 1, &facts);
    assert_int_equal(facts.held_count, 2);
    assert_string_equal(game.rules->names[held[0]].id, "e");
    scripted_close(&game);
}

static void an_edit_swaps_cards_with_the_draw_pile(void **unused)
{
    (void)unused;
    scripted game = scripted_game(TABLE(SIX, "via_up('a', hands[1]) via_up('b', hands[2])"));
    pt_error error = scripted_edit(&game, PT_WORDS("hands.1", "['F']"));
    assert_no_error(&error);
    assert_string_equal(scripted_get(&game, game.state, "stock"), "['a','c','d','e']");
    assert_string_equal(scripted_seen(&game, 3, "hands.1.known"), "[]");
    assert_string_equal(scripted_seen(&game, 3, "hands.2.known"), "['b']");

    error = scripted_edit(&game, PT_WORDS("up", "['b']"));
    assert_refused(&error, "up.1", "the game has 1 of \"b\", and there is one in hands.2");
    error = scripted_edit(&game, PT_WORDS("stock", "['a', 'a']"));
    assert_refused(&error, "stock.2", "the deck has no further \"a\"");
    error = scripted_edit(&game, PT_WORDS("hands.3", "null"));
    assert_refused(&error, "hands", "expected a list for each of 3 seats");
    error = scripted_edit(&game, PT_WORDS("stock", "[]"));
    assert_no_error(&error);
    assert_string_equal(scripted_seen(&game, 1, "stock.size"), "0");
    scripted_close(&game);
}

/* Two decks, teams, thefts, peeks, reshuffles and a sealed bid, all at random. */
static const char jumble[] = GAME(
    "players = 4, teams = {{1, 3}, {2, 4}}, decks = {red = {a = 3, b = 2, c = 1}, blue = {'x', "
    "'y', 'z'}},"
    "zones = {hands = {seen_by = 'owner'}, vaults = {seen_by = 'team'}, up = {}},"
    "secrets = {bids = {seen_by = 'owner', among = function(self, s, seat, add) add{1, 2, 3} end}}",
    "function Game:setup(s) s.bids = {false, false, false, false} end "
    "function Game:actions(s, add) add{'red', 'blue', 'steal', 'peek', 'bank', 'clear', 1, 2, 3}"
    "  add(s.hands[s.seat]) end "
    "function Game:apply(s, action) local hand, rival = s.hands[s.seat], s.hands[s.seat % 4 + 1]"
    "  if action == 'red' or action == 'blue' then pt.draw(s[action], hand, 2)"
    "  elseif action == 'steal' then pt.draw(rival, hand)"
    "  elseif action == 'peek' then pt.show(rival, nil, s.seat)"
    "  elseif action == 'bank' then pt.move_all(hand, s.vaults[s.seat])"
    "  elseif action == 'clear' then pt.move_all(s.vaults[s.seat], s.up)"
    "    while s.up[1] do pt.move(s.up[1], s.up, s.up[1] < 'x' and s.red or s.blue) end"
    "  elseif type(action) == 'number' then s.bids[s.seat] = action"
    "  else pt.move(action, hand, s.up) end"
    "  if s.turn == 40 then pt.finish(1) else pt.next_turn() end end");

static void a_jumble_of_secrets_keeps_the_contract(void **unused)
{
    (void)unused;
    scripted game = scripted_game(jumble);
    scripted_conform(&game, 12, NULL);
    scripted_close(&game);
}

static void a_secret_is_redrawn_for_those_who_cannot_see_it(void **unused)
{
    (void)unused;
    scripted game = scripted_game(jumble);
    scripted_play(&game, "2");
    scripted_play(&game, "3");
    assert_string_equal(scripted_seen(&game, 2, "bids"), "['?',3,false,false]");
    pt_rng rng = pt_rng_seeded(1, 1);
    int counts[3] = {0};
    for (int i = 0; i < 150; i++) {
        pt_sample(game.context, game.state, 1, &rng, game.spare);
        const char *bids = scripted_get(&game, game.spare, "bids");
        assert_string_equal(bids + 2, ",3,false,false]");
        counts[bids[1] - '1']++;
    }
    assert_true(chi_square_of_even_counts(counts, 3) < 13.8); /* p = 0.001 */
    scripted_close(&game);
}

static void the_compiler_changes_no_game(void **unused)
{
    (void)unused;
    scripted compiled = scripted_game(jumble);
    scripted interpreted =
        scripted_open((script_plan){.source = jumble, .budget = PT_SCRIPT_BUDGET});
    scripted *both[] = {&compiled, &interpreted};
    for (uint64_t deal = 1; deal <= 100; deal++) {
        uint64_t digests[2];
        for (int i = 0; i < 2; i++) {
            pt_rng rng = pt_rng_seeded(deal, 1);
            scripted_start(both[i], deal);
            digests[i] = scripted_play_out(both[i], both[i]->state, &rng, 20);
            pt_sample(both[i]->context, both[i]->state, 0, &rng, both[i]->spare);
            digests[i] ^= scripted_play_out(both[i], both[i]->spare, &rng, 100);
        }
        assert_true(digests[0] == digests[1]);
    }
    scripted_close(&compiled);
    scripted_close(&interpreted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_knows_what_it_has_seen_go_in),
        cmocka_unit_test(knowledge_goes_when_a_card_may_have_gone),
        cmocka_unit_test(only_a_public_draw_returns_its_card),
        cmocka_unit_test(a_sample_deals_the_unseen_cards_evenly),
        cmocka_unit_test(a_sample_shows_nothing_of_the_true_deal),
        cmocka_unit_test(one_more_card_leaves_the_others_in_their_order),
        cmocka_unit_test(a_card_can_be_forced),
        cmocka_unit_test(an_edit_swaps_cards_with_the_draw_pile),
        cmocka_unit_test(a_jumble_of_secrets_keeps_the_contract),
        cmocka_unit_test(a_secret_is_redrawn_for_those_who_cannot_see_it),
        cmocka_unit_test(the_compiler_changes_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
