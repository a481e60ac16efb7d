/* Saved positions: their format, editing them, and what loading says of a bad one. */
#include "engine/talisman/state/query.h"
#include "tests/engine/talisman/odd_pack.h"

static const tal_state *position(const odd_game *game)
{
    return (const tal_state *)game->state;
}

/* odd_state.json was written from the format's description. It must open in every release. */
static void a_state_in_format_1_loads_saves_the_same_and_plays_on(void **fixture)
{
    odd_game *game = *fixture;
    json_t *stored = json_load_file("tests/engine/talisman/odd_state.json", 0, NULL);
    pt_load(game->context, stored, game->state, &game->error);
    assert_no_error(&game->error);
    json_t *saved = pt_save(game->context, game->state);
    assert_true(json_equal(saved, stored));
    json_decref(saved);
    json_decref(stored);

    /* The bolt gets through: 4 - 1 cursed + 1 sword + 2 + 1 against (2 + 1) + 3. */
    pt_chance_script_die(game->chance, 1);
    pt_chance_script_die(game->chance, 3);
    assert_int_equal(pt_who(game->state), 2);
    odd_game_play(game, "pass");
    assert_saved(game, "battle.attack_boost", "2");
    odd_game_play(game, "fight");
    assert_saved(game, "seats.1.experience", "2");
}

static void edits_change_the_game(void **fixture)
{
    odd_game *game = *fixture;
    json_t *gold = json_real(7.0);
    assert_true(pt_set(game->context, game->state, "Seats.2.Gold", gold, &game->error));
    json_decref(gold);
    assert_int_equal(position(game)->seats[1].own[TAL_GOLD], 7);

    odd_game_set(game, "active=2", "seats.2.space='Bog'", "board.market.gold=5",
                 "board.market.cards='SALVE'");
    assert_int_equal(pt_who(game->state), 1);
    pt_chance_script_card(game->chance, "errand");
    odd_game_play(game, "move market");
    odd_game_play(game, "pass");
    assert_saved(game, "seats.2.gold", "12");
    assert_saved(game, "seats.2.holdings",
                 "[{'card': 'errand', 'counters': 1}, {'card': 'salve', 'counters': 3}]");
}

static void what_follows_from_the_cards_is_worked_out(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.holdings=['mule', 'key']", "seats.1.spells=['bolt', 'ward']",
                 "seats.2.character='thief'", "discards=['spy']");
    const tal_seat *seats = position(game)->seats;
    const tal_rules *rules = tal_rules_of(game->context);
    assert_int_equal(tal_stat(&seats[0], TAL_STRENGTH), 4 + 1);
    assert_int_equal(seats[0].spells, 2);
    assert_int_equal(seats[0].traits.objects, 1);
    assert_string_equal(tal_id(rules, seats[1].traits.character), "thief");
    assert_string_equal(tal_id(rules, seats[1].dealt), "knight");
    assert_int_equal(position(game)->deck_sizes[TAL_DECK_SPELLS], 8 - 3);
    assert_int_equal(position(game)->deck_sizes[TAL_DECK_PURCHASE], 7 - 2);

    odd_game_set(game, "seats.1.holdings=[]");
    assert_int_equal(tal_stat(&seats[0], TAL_STRENGTH), 4);
    assert_int_equal(position(game)->deck_sizes[TAL_DECK_PURCHASE], 7);
}

static void cards_without_a_number_take_the_copies_that_are_left(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.holdings=['sword', {'card': 'chest', 'holds': 'sword#2'}]",
                 "board.bog.cards=['sword#1', 'chest#1']");
    assert_saved(game, "seats.1.holdings",
                 "[{'card': 'chest#2', 'holds': ['sword#2']}, 'sword#3']");
    assert_saved(game, "board.bog.cards", "['chest#1', 'sword#1']");
}

static void a_card_gets_its_starting_counters_unless_told(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "board.ruins.cards=['bog', {'card': 'salve', 'counters': 0}]",
                 "discards=['errand']");
    assert_saved(game, "board.ruins.cards",
                 "[{'card': 'salve', 'counters': 0}, {'card': 'bog', 'counters': 2}]");
    assert_saved(game, "discards", "['errand']");
}

static void a_card_and_a_space_of_one_id_stay_apart(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "seats.1.spells='ward'");
    odd_game_play(game, "move bog");
    assert_saved(game, "stack.4",
                 "{'step': 'wound', 'seat': 1, 'cause': 'spaces.bog', 'lives': 1}");
    odd_game_set(game, "stack.4.cause='adventure.bog'");
    assert_saved(game, "stack.4.cause", "'adventure.bog'");
}

static void a_finished_game_keeps_its_winner(void **fixture)
{
    odd_game *game = *fixture;
    odd_game_set(game, "status='finished'", "winner=3", "stack=[]");
    assert_int_equal(pt_who(game->state), PT_OVER);
    assert_int_equal(pt_outcome_of(game->context, game->state).wins[2], PT_WIN);
    assert_saved(game, "winner", "3");
}

typedef struct {
    const char *changes[5];
    const char *path;
    const char *message;
} refusal;

static void assert_all_refused(odd_game *game, const refusal *cases, int count)
{
    pt_state_copy(game->context, game->spare, game->state);
    for (int i = 0; i < count; i++) {
        if (odd_game_try(game, cases[i].changes))
            fail_msg("no error where \"%s\" was expected", cases[i].message);
        assert_refused(&game->error, cases[i].path, cases[i].message);
        assert_memory_equal(game->state, game->spare, game->rules->state_size);
    }
}

static void bad_values_are_refused(void **fixture)
{
    static const refusal cases[] = {
        {{"format=2", "moon=1"},
         "format",
         "this state is in format 2, and this version reads up to format 1"},
        {{"rounds=1"}, "rounds", "unknown key \"rounds\"; did you mean \"round\"?"},
        {{"active=4"}, "active", "expected a whole number from 1 to 3, found 4"},
        {{"winner=1"}, "winner", "only a game whose status is \"finished\" has a winner"},
        {{"status='finished'"}, "winner", "missing; expected a whole number from 1 to 3"},
        {{"seats.3=null"}, "seats", "these rules are for 3 players, not 2"},
        {{"seats=3"}, "seats", "expected a list of seats in [ ], found 3"},
        {{"seats.2.gold=-1"}, "seats.2.gold", "expected a whole number from 0 to 9999, found -1"},
        {{"seats.1.space='ruin'"},
         "seats.1.space",
         "unknown space \"ruin\"; did you mean \"ruins\"?"},
        {{"seats.1.dealt='monks'"},
         "seats.1.dealt",
         "unknown character \"monks\"; did you mean \"monk\"?"},
        {{"board.ruin={}"}, "board.ruin", "unknown key \"ruin\"; did you mean \"ruins\"?"},
        {{"this_turn.leeway=1"}, "this_turn", "the leeway is 1, and must be from 0 to 0"},
    };
    assert_all_refused(*fixture, cases, PT_COUNT(cases));
}

static void bad_cards_are_refused(void **fixture)
{
    static const refusal cases[] = {
        {{"seats.1.holdings=['swords']"},
         "seats.1.holdings.1",
         "unknown card \"swords\"; did you mean \"sword\"?"},
        {{"discards=[7]"}, "discards.1", "expected a card's id in quotes, found 7"},
        {{"table=['sword#4']"},
         "table.1",
         "expected a copy of sword from 1 to 3 after the #, found \"4\""},
        {{"table=['sword#']"},
         "table.1",
         "expected a copy of sword from 1 to 3 after the #, found \"\""},
        {{"seats.*.holdings=['sword#2']"},
         "seats.2.holdings.1",
         "sword#2 is already listed under seats.1.holdings"},
        {{"seats.*.holdings=['key']"},
         "seats.3.holdings.1",
         "no copy of key is left: there are 2, and one is listed under seats.1.holdings"},
        {{"seats.1.character='wolf'"}, "seats.1.character", "wolf is not a character"},
        {{"seats.1.character=null"},
         "seats.1.character",
         "missing; expected a card's id in quotes"},
        {{"seats.1.holdings=['monk']"},
         "seats.1.holdings.1",
         "monk is a character, and belongs under a seat's \"character\""},
        {{"seats.1.spells=[{'card': 'spy', 'seen_by': [4]}]"},
         "seats.1.spells.1.seen_by.1",
         "expected a whole number from 1 to 3, found 4"},
        {{"seats.1.spells=['axe']"}, "seats.1.spells", "axe is not a spell"},
        {{"seats.1.holdings=['ghost']"},
         "seats.1.holdings",
         "ghost can be here only while it lingers, with \"turns_left\""},
        {{"table=['fog']"}, "table", "fog can be here only while it lingers, with \"turns_left\""},
        {{"board.bog.cards=['spy']"}, "board.bog.cards", "spy cannot lie on the board"},
        {{"discards=['axe']"}, "discards", "axe goes back into stock instead"},
        {{"in_play=['axe']"}, "in_play", "axe is neither a spell nor a trial"},
        {{"in_play=['spy']"}, "in_play", "spy is not being cast or faced"},
        {{"board.bog.cards={'card': 'nest', 'holds': 'toll'}"},
         "holds",
         "toll cannot be held by a card"},
        {{"board.bog.cards={'card': 'seer', 'holds': {'card': 'spy', 'holds': 'axe'}}"},
         "holds",
         "axe is held by a spell that has not been cast"},
        {{"board.bog.cards={'card': 'seer', 'holds': {'card': 'spy', 'counters': 1}}"},
         "holds",
         "spy can have no counters until it is cast"},
        {{"board.bog.cards={'card': 'fog', 'turns_left': 1}"},
         "board.bog.cards",
         "fog cannot linger here"},
        {{"board.bog.cards={'card': 'fog', 'marks': 'met'}"},
         "board.bog.cards",
         "fog can be marked \"met\" only on a space that is being visited"},
        {{"board.bog.cards={'card': 'nest', 'marks': 'foe'}"},
         "board.bog.cards",
         "nest can be marked \"foe\" only as an enemy on a space that is being visited"},
        {{"seats.1.holdings={'card': 'axe', 'marks': 'declared'}"},
         "seats.1.holdings",
         "axe can be marked \"declared\" only as gear that suits a battle of its owner"},
        {{"board.bog.cards={'card': 'axe', 'marks': 'used'}"},
         "board.bog.cards",
         "axe can be marked \"used\" only as a seat's own card, in the turn of its use"},
    };
    assert_all_refused(*fixture, cases, PT_COUNT(cases));
}

#define VISITING "stack=[{'step': 'turn_end'}, {'step': 'visit_cards', 'space': 'camp'}]"
#define DUELLING \
    "stack.1.step='turn_end'", "battle={'space': 'camp', 'stat': 'craft', 'defender': 2}"
#define CHOICE(effect) "stack.3={'step': 'effect_choice', 'seat': 1, 'effect': '" effect "'}"

static void bad_stacks_are_refused(void **fixture)
{
    static const refusal cases[] = {
        {{"stack=[]"}, "stack", "a game in play has 1 to 48 frames, not 0"},
        {{"status='endless'"}, "stack", "a game that is over has no frames, and no seat to act"},
        {{"stack.1.step='turn_moves'"},
         "stack.1.step",
         "unknown value \"turn_moves\"; did you mean \"turn_move\"?"},
        {{"stack.1={'step': 'drop', 'seat': 1}"},
         "stack.1",
         "the first frame must be a step of the turn, not drop"},
        {{"stack.2={'step': 'turn_move'}"}, "stack.2", "turn_move cannot come after turn_move"},
        {{"stack.1.step='turn_end'"},
         "stack.1",
         "the last frame must be a choice, and turn_end is none"},
        {{"this_turn.roll=0"}, "stack.1", "turn_move needs a \"roll\" in \"this_turn\""},
        {{"stack=[{'step': 'turn_settle'}, {'step': 'drop', 'seat': 2}]"},
         "stack.2",
         "drop leaves seat 2 nothing to choose"},
        {{"stack=[{'step': 'turn_windows'}, {'step': 'window', 'seat': 1, 'timing': 'spell'}]"},
         "stack.2",
         "window has a timing that does not fit the frame before it"},
        {{VISITING, "stack.3={'step': 'ignore', 'seat': 1, 'subject': 'spaces.camp'}"},
         "stack.3",
         "ignore cannot come after visit_cards"},
        {{VISITING, "stack.3={'step': 'ignore', 'seat': 1, 'subject': 'camp'}"},
         "stack.3.subject",
         "expected a card's or a space's path, such as \"spaces.ruins\", found the text \"camp\""},
        {{VISITING, "stack.2={'step': 'visit_card', 'space': 'camp', 'card': 'imp'}"},
         "stack.2",
         "visit_card needs a \"card\" that lies on its space"},
        {{VISITING, CHOICE("spaces.camp.effect.2")},
         "stack.3.effect",
         "unknown effect \"spaces.camp.effect.2\"; did you mean \"spaces.camp.effects.2\"?"},
        {{VISITING, CHOICE("spaces.camp.effects.1")},
         "stack.3",
         "effect_choice has an effect that asks nothing"},
        {{VISITING, CHOICE("adventure.imp.effects.1")},
         "stack.3",
         "effect_choice must have as its \"card\" the one that its effect is written on"},
        {{VISITING, "stack.3={'step': 'battle_stat'}"},
         "stack.3",
         "battle_stat needs a \"battle\""},
        {{"battle={'space': 'camp', 'stat': 'craft', 'foe': 'king'}"},
         "battle",
         "no frame of the stack is a step of this battle"},
        {{DUELLING, "battle.defender=1"}, "battle", "seat 1 cannot attack itself"},
        {{DUELLING, "battle.foe='king'"}, "battle", "a battle has a defender or a foe, never both"},
        {{DUELLING, "stack.2={'step': 'battle_close'}"},
         "stack.2",
         "battle_close needs a battle that has a result"},
        {{DUELLING, "battle.result='lost'",
          "stack.2={'step': 'battle_prize', 'seat': 1, 'target': 2}"},
         "stack.2",
         "battle_prize must be for the winner of a battle between seats, with the loser as its "
         "\"target\""},
        {{DUELLING, "stack.2={'step': 'battle_gear'}",
          "stack.3={'step': 'declare', 'seat': 3, 'slot': 'weapon'}"},
         "stack.3",
         "declare is not for a fighter"},
    };
    assert_all_refused(*fixture, cases, PT_COUNT(cases));
}

static void too_many_frames_are_refused(void **fixture)
{
    odd_game *game = *fixture;
    json_t *frames = json_array();
    for (int i = 0; i < 300; i++)
        json_array_append_new(frames, json_object());
    assert_false(pt_set(game->context, game->state, "stack", frames, &game->error));
    assert_refused(&game->error, "stack", "there are 300 frames, and at most 48 fit");
    json_decref(frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ODD_GAME_TEST(a_state_in_format_1_loads_saves_the_same_and_plays_on),
        ODD_GAME_TEST(edits_change_the_game),
        ODD_GAME_TEST(what_follows_from_the_cards_is_worked_out),
        ODD_GAME_TEST(cards_without_a_number_take_the_copies_that_are_left),
        ODD_GAME_TEST(a_card_gets_its_starting_counters_unless_told),
        ODD_GAME_TEST(a_card_and_a_space_of_one_id_stay_apart),
        ODD_GAME_TEST(a_finished_game_keeps_its_winner),
        ODD_GAME_TEST(bad_values_are_refused),
        ODD_GAME_TEST(bad_cards_are_refused),
        ODD_GAME_TEST(bad_stacks_are_refused),
        ODD_GAME_TEST(too_many_frames_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
