#include "engine/game.h"
#include "tests/support/testing.h"
#include "tests/support/toy_game.h"

/* A toy game for two, just started. */
typedef struct {
    pt_rules *rules;
    pt_context *context;
    pt_chance *chance;
    pt_state *state;
    pt_state *next;
    pt_error error;
} match;

static match start_match(const char *pack)
{
    match game = {.rules = toy_rules_create(pack, 2)};
    game.context = pt_context_create(game.rules);
    game.chance = pt_rules_create_chance(game.rules);
    game.state = pt_state_create(game.context);
    game.next = pt_state_create(game.context);
    pt_chance_seed(game.chance, 7, 1);
    pt_start(game.context, game.state, game.chance, NULL);
    return game;
}

static void end_match(match *game)
{
    assert_no_error(&game->error);
    pt_state_destroy(game->context, game->state);
    pt_state_destroy(game->context, game->next);
    pt_chance_destroy(game->chance);
    pt_context_destroy(game->context);
    pt_rules_destroy(game->rules);
}

static bool step(match *game, pt_action action, pt_state *to)
{
    return pt_step(game->context, game->state, action, game->chance, NULL, to, &game->error);
}

static void roll(match *game, int face)
{
    pt_chance_script_die(game->chance, face);
    assert_true(step(game, TOY_ROLL, game->state));
}

static void assert_value(match *game, const pt_state *state, const char *path, const char *expected)
{
    json_t *value = pt_get(game->context, state, path, &game->error);
    assert_json_is(value, expected);
    json_decref(value);
}

static bool set_number(match *game, const char *path, int number)
{
    json_t *value = json_integer(number);
    bool done = pt_set(game->context, game->state, path, value, &game->error);
    json_decref(value);
    return done;
}

static void a_wrong_number_of_seats_is_refused(void **unused)
{
    (void)unused;
    pt_error error = {0};
    assert_null(pt_rules_compile(&pt_toy_game, NULL, 1, &error));
    assert_refused(&error, "", "toy takes 2 to 4 players, not 1");
    assert_null(pt_rules_compile(&pt_toy_game, NULL, 5, &error));
    assert_refused(&error, "", "toy takes 2 to 4 players, not 5");
    pt_game duel = {.name = "duel", .min_seats = 2, .max_seats = 2};
    assert_null(pt_rules_compile(&duel, NULL, 3, &error));
    assert_refused(&error, "", "duel takes 2 players, not 3");
}

static bool compile_and_forget_errors(pt_rules *rules, json_t *pack, pt_error *error)
{
    pt_toy_game.compile(rules, pack, error);
    return true;
}

static void a_bad_pack_gives_no_rules(void **unused)
{
    (void)unused;
    json_t *pack = parse_test_json("{'cards': {'hop': {'copies': 17}}}");
    pt_game careless = pt_toy_game;
    careless.compile = compile_and_forget_errors;
    const pt_game *games[] = {&pt_toy_game, &careless};
    for (int i = 0; i < PT_COUNT(games); i++) {
        pt_error error = {0};
        assert_null(pt_rules_compile(games[i], pack, 2, &error));
        assert_refused(&error, "cards.hop.copies",
                       "expected a whole number from 0 to 16, found 17");
    }
    json_decref(pack);
}

static void a_step_leaves_its_input_alone(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    pt_chance_script_die(game.chance, 5);
    assert_true(step(&game, TOY_ROLL, game.next));
    assert_value(&game, game.state, "seats.1.position", "0");
    assert_value(&game, game.next, "seats.1.position", "5");
    assert_int_equal(pt_who(game.state), 0);
    assert_int_equal(pt_who(game.next), 1);
    assert_int_equal(pt_turn(game.next), 2);
    assert_int_equal(pt_round(game.next), 1);
    end_match(&game);
}

static void an_illegal_step_touches_nothing(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    roll(&game, 1);
    pt_chance_script_die(game.chance, 5);
    assert_false(step(&game, TOY_ROLL, game.next));
    assert_refused(&game.error, "", "action 1 is not legal for seat 1 now");
    assert_int_equal(pt_chance_script_left(game.chance), 1);
    assert_memory_equal(game.next, &(toy_state){0}, sizeof(toy_state));
    assert_true(pt_is_legal(game.context, game.state, TOY_GET_UP));
    end_match(&game);
}

static void actions_parse_from_their_whole_text(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    pt_action action = 0;
    assert_true(pt_action_parse(game.context, game.state, "WAIT", &action, &game.error));
    assert_int_equal(action, TOY_WAIT);
    assert_false(pt_action_parse(game.context, game.state, "dra", &action, &game.error));
    assert_refused(&game.error, "", "\"dra\" is not a legal action; seat 1 may: roll, draw, wait");
    end_match(&game);
}

static void a_finished_game_has_an_outcome_and_no_actions(void **unused)
{
    (void)unused;
    match game = start_match("{'goal': 4}");
    roll(&game, 4);
    roll(&game, 4);
    assert_int_equal(pt_who(game.state), PT_OVER);
    pt_outcome outcome = pt_outcome_of(game.context, game.state);
    assert_string_equal(pt_end_names[outcome.end], "finished");
    assert_int_equal(outcome.wins[1], PT_WIN / 2);
    assert_int_equal(outcome.wins[2], 0);

    pt_action action;
    assert_int_equal(pt_actions(game.context, game.state, &action), 0);
    assert_false(step(&game, TOY_ROLL, game.next));
    assert_refused(&game.error, "", "the game is over");
    assert_false(pt_action_parse(game.context, game.state, "roll", &action, &game.error));
    assert_refused(&game.error, "", "the game is over");
    end_match(&game);
}

static void any_number_of_rivals_share_a_win_exactly(void **unused)
{
    (void)unused;
    for (int rivals = 1; rivals <= PT_MAX_SEATS; rivals++)
        assert_int_equal(PT_WIN % rivals, 0);
}

static void assert_standings(match *game, double first, double second)
{
    double standings[2];
    pt_evaluate(game->context, game->state, standings);
    assert_true(standings[0] == first && standings[1] == second);
}

static void standings_come_from_the_game_or_its_outcome(void **unused)
{
    (void)unused;
    match game = start_match("{'goal': 4}");
    roll(&game, 2);
    assert_standings(&game, 0.75, 0.25);

    pt_game plain = pt_toy_game;
    plain.evaluate = NULL;
    game.rules->game = &plain;
    assert_standings(&game, 0.5, 0.5);
    roll(&game, 6);
    assert_standings(&game, 0, 1);
    end_match(&game);
}

static void facts_and_invariants_are_optional(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    pt_chance_script_card(game.chance, "dash");
    assert_true(step(&game, TOY_DRAW, game.state));
    int held[TOY_HAND_LIMIT];
    pt_facts facts = {.held = held, .held_count = 1};
    pt_facts_of(game.context, game.state, 0, &facts);
    assert_int_equal(facts.held_count, 1);
    assert_string_equal(game.rules->names[held[0]].id, "dash");

    pt_game plain = pt_toy_game;
    plain.facts = NULL;
    plain.invariants = NULL;
    game.rules->game = &plain;
    pt_facts_of(game.context, game.state, 0, &facts);
    assert_int_equal(facts.held_count, 0);
    assert_true(set_number(&game, "seats.2.hand_size", 1));
    end_match(&game);
}

static void values_are_set_by_path(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    uint64_t hash = pt_hash(game.context, game.state);
    assert_true(set_number(&game, "turn", 9));
    assert_int_equal(pt_hash(game.context, game.state), hash);
    assert_true(set_number(&game, "Seats.*.Position", 12));
    assert_value(&game, game.state, "seats.2.position", "12");
    assert_int_not_equal(pt_hash(game.context, game.state), hash);
    assert_null(pt_get(game.context, game.state, "seats.1.postion", &game.error));
    assert_refused(&game.error, "seats.1", "unknown name \"postion\"; did you mean \"position\"?");
    end_match(&game);
}

static void a_refused_value_leaves_the_state_as_it_was(void **unused)
{
    (void)unused;
    match game = start_match("{}");
    pt_state_copy(game.context, game.next, game.state);
    assert_false(set_number(&game, "mover", 3));
    assert_refused(&game.error, "mover", "expected a whole number from 0 to 2, found 3");
    assert_false(set_number(&game, "rounds", 3));
    assert_refused(&game.error, "rounds", "unknown key \"rounds\"; did you mean \"round\"?");
    assert_false(set_number(&game, "seats.2.hand_size", 1));
    assert_refused(&game.error, "", "seat 2 holds 0 cards, not 1");
    assert_memory_equal(game.state, game.next, game.rules->state_size);
    end_match(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_number_of_seats_is_refused),
        cmocka_unit_test(a_bad_pack_gives_no_rules),
        cmocka_unit_test(a_step_leaves_its_input_alone),
        cmocka_unit_test(an_illegal_step_touches_nothing),
        cmocka_unit_test(actions_parse_from_their_whole_text),
        cmocka_unit_test(a_finished_game_has_an_outcome_and_no_actions),
        cmocka_unit_test(any_number_of_rivals_share_a_win_exactly),
        cmocka_unit_test(standings_come_from_the_game_or_its_outcome),
        cmocka_unit_test(facts_and_invariants_are_optional),
        cmocka_unit_test(values_are_set_by_path),
        cmocka_unit_test(a_refused_value_leaves_the_state_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
