/* Turns that are written straight down, in the middle of which states are copied, saved, edited,
 * sampled and searched. */
#include "agents/search/alphabeta.h"
#include "engine/perft.h"
#include "tests/engine/script/scripted.h"

#include <stdio.h>

/* Pig, whose turn total lives only in a local. */
static const char pig[] =
    GAME("", "function Game:setup(s) s.bank = {0, 0} end "
             "function Game:turn(s, seat) local total = 0"
             "  repeat local die = pt.roll(6) if die == 1 then return end total = total + die"
             "  until pt.choose(seat, 'roll', 'hold') == 'hold'"
             "  s.bank[seat] = s.bank[seat] + total"
             "  if s.bank[seat] >= 30 then pt.finish(seat) error('after the end') end end");

static scripted pig_after_rolling(const char *faces)
{
    scripted game = scripted_game(pig);
    for (const char *face = faces; *face; face++)
        pt_chance_script_die(game.chance, *face - '0');
    pt_start(game.context, game.state, game.chance, NULL);
    for (size_t i = 1; i < strlen(faces); i++)
        scripted_play(&game, "roll");
    return game;
}

static void locals_survive_a_copy_a_save_and_an_edit(void **unused)
{
    (void)unused;
    scripted game = pig_after_rolling("46");
    assert_string_equal(scripted_get(&game, game.state, "resume.steps"),
                        "[{'roll':4},{'choose':'roll'},{'roll':6}]");
    pt_state_copy(game.context, game.spare, game.state);
    pt_error error = scripted_edit(&game, PT_WORDS("bank.1", "5"));
    assert_no_error(&error);
    error = scripted_edit(&game, PT_WORDS("bank.2", "7"));
    assert_no_error(&error);
    scripted_play(&game, "hold");
    assert_string_equal(scripted_get(&game, game.state, "bank"), "[15,7]");

    pt_state_copy(game.context, game.state, game.spare);
    scripted_play(&game, "hold");
    assert_string_equal(scripted_get(&game, game.state, "bank"), "[10,0]");
    scripted_conform(&game, 4, &scripted_mcts);
    scripted_close(&game);
}

static void states_that_differ_in_a_local_differ_in_hash(void **unused)
{
    (void)unused;
    scripted low = pig_after_rolling("2");
    scripted high = pig_after_rolling("6");
    assert_true(pt_hash(low.context, low.state) != pt_hash(high.context, high.state));
    scripted_close(&low);
    scripted_close(&high);
}

static void a_turn_without_a_choice_or_without_chance_waits_to_continue(void **unused)
{
    (void)unused;
    scripted game = pig_after_rolling("1");
    assert_string_equal(scripted_actions(&game, game.state), "continue");
    pt_error error = scripted_edit(&game, PT_WORDS("resume", "null", "seat", "2"));
    assert_no_error(&error);
    pt_state_copy(game.context, game.spare, game.state);
    pt_state_copy(game.context, game.state, game.spare);
    pt_chance_script_die(game.chance, 3);
    scripted_play(&game, "continue");
    scripted_play(&game, "hold");
    assert_string_equal(scripted_get(&game, game.state, "bank"), "[0,3]");
    scripted_close(&game);
}

static void resume_can_be_removed_before_a_turn_has_done_anything(void **unused)
{
    (void)unused;
    scripted game =
        scripted_game(GAME("", "function Game:turn(s, seat) pt.choose(seat, seat) end"));
    pt_error error = scripted_edit(&game, PT_WORDS("resume", "null", "seat", "2"));
    assert_no_error(&error);
    assert_string_equal(scripted_actions(&game, game.state), "2");
    scripted_close(&game);
}

static void saved_steps_are_not_trusted(void **unused)
{
    (void)unused;
    static const char *const cases[][3] = {
        {"resume.steps.1.roll", "7", "expected a roll from 1 to 6"},
        {"resume.steps.2.choose", "'fold'", "\"fold\" is not a legal action there"},
        {"resume.steps.2.choose", "'hold'", "the turn is over by then"},
        {"resume.steps.2", "{'roll': 2}", "the rules call for a \"choose\" here"},
        {"resume.steps.2", "3", "expected an object with one of"},
        {"resume.steps.3", "null", "a roll or draw is missing"},
        {"resume.steps", "[]", "these steps do not lead to a choice"},
        {"resume.from", "null", "expected a saved state"},
        {"seat", "2", "seat 1 is choosing"},
        {"winners", "[1]", "a turn is under way"},
        {"sealed", "['roll']", "for each seat that has chosen"},
    };
    scripted game = pig_after_rolling("46");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_error error = scripted_edit(&game, PT_WORDS(cases[i][0], cases[i][1]));
        assert_contains(error.message, cases[i][2]);
    }
    scripted_close(&game);
}

static void a_turn_that_remembers_outside_the_state_is_caught(void **unused)
{
    (void)unused;
    scripted game =
        scripted_game(GAME("", "local calls = 0 function Game:turn(s) calls = calls + 1"
                               " if calls == 1 then pt.roll(6) end pt.choose(1, 'a') end"));
    pt_state_copy(game.context, game.spare, game.state);
    assert_contains(pt_script_failure(game.context), "kept outside the state");
    scripted_close(&game);
}

/* Takes 1 to 3 of 9 stones, one at a time. Whoever leaves a multiple of 4 wins. */
static void searches_see_through_a_turn(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "chance = false",
        "function Game:setup(s) s.left = 10 end function Game:turn(s, seat) for taken = 1, 3 do"
        "  s.left = s.left - 1 if s.left == 0 then pt.finish(seat) end"
        "  if taken < 3 and pt.choose(seat, 'more', 'stop') == 'stop' then return end end end"));
    pt_error error = {0};
    uint64_t count = 0;
    assert_true(pt_perft(game.context, game.state, 4, &count, &error));
    assert_int_equal(count, 16);
    for (int i = 0; i < 2; i++) {
        const char *best = i == 0 ? "more" : "stop";
        assert_string_equal(scripted_choice(&game, &pt_alphabeta_agent, "depth=12"), best);
        assert_string_equal(scripted_choice(&game, &scripted_mcts, "iterations=2000"), best);
        scripted_play(&game, best);
    }
    scripted_close(&game);
}

/* In one turn: a card goes to seat 2 unseen, seat 1 makes a choice, and then guesses the card or
 * takes a sure 1 in 2. A guess is right 1 time in 4. */
static const char guessing[] = GAME(
    "decks = {stock = {'a', 'b', 'c', 'd'}}, zones = {hands = {seen_by = 'owner'}}",
    "function Game:turn(s) local hand = s.hands[2] pt.draw(s.stock, hand) pt.choose(1, 'go', 'on')"
    "  local guess = pt.choose(1, 'a', 'b', 'c', 'd', 'toss') s.shown = pt.choose(2, hand)"
    "  pt.finish(guess == 'toss' and pt.roll(2) or guess == hand[1] and 1 or 2) end");

static void mcts_cannot_peek_in_the_middle_of_a_turn(void **unused)
{
    (void)unused;
    scripted game = scripted_game(guessing);
    for (uint64_t deal = 1; deal <= 6; deal++) {
        scripted_start(&game, deal);
        scripted_play(&game, "go");
        assert_string_equal(scripted_choice(&game, &scripted_mcts, "iterations=600"), "toss");
    }
    scripted_conform(&game, 10, &scripted_mcts);
    scripted_close(&game);
}

static void no_true_secret_reaches_a_sample_or_its_future(void **unused)
{
    (void)unused;
    scripted game = scripted_game(guessing);
    uint64_t first = 0;
    int dealt = 0;
    for (uint64_t deal = 1; deal <= 16; deal++) {
        pt_rng rng = pt_rng_seeded(1, 1);
        scripted_start(&game, deal);
        dealt |= 1 << (scripted_get(&game, game.state, "hands.2.1")[1] - 'a');
        scripted_play(&game, "go");
        pt_sample(game.context, game.state, 0, &rng, game.spare);
        pt_state_copy(game.context, game.state, game.spare);
        pt_chance_seed_cheap(game.chance, &rng);
        uint64_t future = pt_hash(game.context, game.state);
        future ^= scripted_play_out(&game, game.state, &rng, 10);
        first = deal == 1 ? future : first;
        assert_true(future == first);
    }
    assert_int_equal(dealt, 15);
    scripted_close(&game);
}

static void a_waiting_choice_reads_its_zone_again_after_an_edit(void **unused)
{
    (void)unused;
    scripted game = scripted_game(guessing);
    scripted_play(&game, "go");
    scripted_play(&game, "c");
    pt_error error = scripted_edit(&game, PT_WORDS("hands.2", "['c', 'a']"));
    assert_no_error(&error);
    assert_string_equal(scripted_actions(&game, game.state), "c,a");
    scripted_play(&game, "a");
    assert_string_equal(scripted_get(&game, game.state, "winners"), "[1]");
    scripted_close(&game);
}

static void a_stale_local_gets_a_hint(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "decks = {stock = {'a', 'b', 'c', 'd'}}, zones = {hands = {seen_by = 'owner'}}",
        "function Game:turn(s) pt.draw(s.stock, s.hands[1]) local card = pt.choose(1, s.hands[1])"
        "  pt.choose(2, 'call', 'fold') pt.move(card, s.hands[1], s.stock) pt.finish() end"));
    pt_rng rng = pt_rng_seeded(1, 1);
    scripted_play_out(&game, game.state, &rng, 1);
    scripted_choice(&game, &scripted_mcts, NULL);
    assert_contains(pt_script_failure(game.context), "keep no secret in a local across a choice");
    scripted_close(&game);
}

#define TOGETHER(fields)                                                                  \
    GAME("players = 4, decks = {stock = {'a', 'b', 'c', 'd', 'e', 'f', 'g'}},"            \
         "zones = {hands = {seen_by = 'owner'}}, " fields,                                \
         "function Game:setup(s) for _, seat in ipairs{1, 3, 4} do pt.draw(s.stock, "     \
         "s.hands[seat], 2) end end "                                                     \
         "function Game:turn(s)"                                                          \
         "  local picks = pt.choose_together(function(seat, add) add(s.hands[seat]) end)" \
         "  assert(picks[2] == nil)"                                                      \
         "  for seat, card in pairs(picks) do pt.move(card, s.hands[seat], s.stock) end"  \
         "  if s.turn == 2 then pt.finish(picks[1] < picks[3] and 1 or 3) end end")

static void a_sealed_pick_is_redrawn_among_those_that_were_legal(void **unused)
{
    (void)unused;
    assert_script_fails(TOGETHER(""), "must say simultaneous = true");
    scripted game = scripted_game(TOGETHER("simultaneous = true"));
    pt_rng rng = pt_rng_seeded(1, 1);
    scripted_play_out(&game, game.state, &rng, 1);
    assert_int_equal(pt_who(game.state), 2);
    assert_string_equal(scripted_seen(&game, 3, "sealed"), "['?',false]");
    int picked = 0;
    for (int i = 0; i < 60; i++) {
        pt_sample(game.context, game.state, 2, &rng, game.spare);
        char pick = scripted_get(&game, game.spare, "sealed.1")[1];
        assert_non_null(strchr(scripted_get(&game, game.spare, "hands.1"), pick));
        picked |= 1 << (pick - 'a');
    }
    assert_int_equal(__builtin_popcount((unsigned)picked), 5); /* all but seat 3's own two */

    pt_error error = scripted_edit(&game, PT_WORDS("sealed.1", "'z'"));
    assert_refused(&error, "sealed.1", "\"z\" is not among that seat's actions");
    scripted_conform(&game, 10, &scripted_mcts);
    scripted_close(&game);
}

static void a_local_may_hold_a_secret_that_is_a_table(void **unused)
{
    (void)unused;
    scripted game = scripted_game(GAME(
        "secrets = {code = {among = {{2}}}}",
        "function Game:setup(s) s.code = {1} end "
        "function Game:turn(s) local code = s.code pt.choose(1, 'go') pt.finish(code[1]) end"));
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_sample(game.context, game.state, 0, &rng, game.spare);
    scripted_play_out(&game, game.spare, &rng, 1);
    assert_string_equal(scripted_get(&game, game.spare, "winners"), "[2]");
    scripted_close(&game);
}

static void false_is_refused_as_a_secret_since_all_would_see_it(void **unused)
{
    (void)unused;
    assert_script_fails(
        GAME("secrets = {traitor = {among = {true, false}}}", "function Game:turn() end"),
        "secrets.traitor.among: false cannot be kept secret");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locals_survive_a_copy_a_save_and_an_edit),
        cmocka_unit_test(states_that_differ_in_a_local_differ_in_hash),
        cmocka_unit_test(a_turn_without_a_choice_or_without_chance_waits_to_continue),
        cmocka_unit_test(resume_can_be_removed_before_a_turn_has_done_anything),
        cmocka_unit_test(saved_steps_are_not_trusted),
        cmocka_unit_test(a_turn_that_remembers_outside_the_state_is_caught),
        cmocka_unit_test(searches_see_through_a_turn),
        cmocka_unit_test(mcts_cannot_peek_in_the_middle_of_a_turn),
        cmocka_unit_test(no_true_secret_reaches_a_sample_or_its_future),
        cmocka_unit_test(a_waiting_choice_reads_its_zone_again_after_an_edit),
        cmocka_unit_test(a_stale_local_gets_a_hint),
        cmocka_unit_test(a_sealed_pick_is_redrawn_among_those_that_were_legal),
        cmocka_unit_test(a_local_may_hold_a_secret_that_is_a_table),
        cmocka_unit_test(false_is_refused_as_a_secret_since_all_would_see_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
