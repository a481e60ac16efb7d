/* What a designer is told when a script goes wrong, and what the engine sees. */
#include "agents/greedy.h"
#include "agents/options.h"
#include "agents/search/alphabeta.h"
#include "tests/engine/script/scripted.h"

#define STEPS(methods)                                                        \
    GAME("chance = false", "function Game:actions(s, add) add(1) add(2) end " \
                           "function Game:apply(s) pt.next_turn() end " methods)

static void an_error_has_its_file_line_and_traceback(void **unused)
{
    (void)unused;
    script_plan plan = {
        .source = "local help = require('help')\n" GAME("", "function Game:turn(s)\n"
                                                            "  pt.choose(1, 'a')\n"
                                                            "  help.count(s)\n"
                                                            "end"),
        .files = PT_WORDS("help.lua", "return {count = function(s)\n s.n = s.n + 1 end}"),
    };
    assert_string_equal(script_failure(plan),
                        "help.lua:2: attempt to perform arithmetic on field 'n' (a nil value)\n"
                        "  traceback:\n"
                        "    help.lua:2: in count\n"
                        "    game.lua:4: in turn");
    assert_script_fails("\n\nlocal = 3", "game.lua:3: '<name>' expected");
    assert_script_fails(SETUP("\nassert(false, 'no luck')"), "game.lua:2: no luck");
    assert_script_fails(SETUP("\npt.roll(0)"), "game.lua:2: pt.roll: expected a number of sides");
    assert_script_fails(SETUP("local function f() return 1 + f() end\nf()"),
                        "game.lua:1: stack overflow");
    /* The stack runs out in the helper, which is not to blame. */
    assert_script_fails(SETUP("local function wide(a, b, c, d, e, f, g, h, i, j) return 1 end\n"
                              "local function f() local one = wide()\n"
                              "return one + f() end\nf()"),
                        "game.lua:3: stack overflow");
}

static void a_failed_game_is_over_and_the_next_is_sound(void **unused)
{
    (void)unused;
    scripted game =
        scripted_game(STEPS("function Game:apply(s, a) s.cycle = s assert(a == 1, 'two')"
                            " s.cycle = nil pt.next_turn() end"));
    pt_apply(game.context, game.state, 2, game.chance, NULL);
    pt_outcome outcome = pt_outcome_of(game.context, game.state);
    assert_int_equal(pt_who(game.state), PT_OVER);
    assert_int_equal(outcome.end, PT_END_RULES_ERROR);
    assert_string_equal(outcome.fault, "game.lua:1: two");

    pt_error error = {0};
    json_t *saved = pt_save(game.context, game.state);
    assert_false(pt_load(game.context, saved, game.spare, &error));
    assert_refused(&error, "", "game.lua:1: two");
    json_decref(saved);

    scripted_start(&game, 2);
    scripted_play(&game, "1");
    assert_int_equal(pt_who(game.state), 1);
    assert_int_equal(pt_script_pulse(game.context) % 2, 0);
    assert_true(pt_script_pulse(game.context) > 0);
    scripted_close(&game);
}

static void an_error_inside_a_search_ends_the_true_game(void **unused)
{
    (void)unused;
    const pt_agent_type *agents[] = {&scripted_mcts, &pt_alphabeta_agent, &pt_greedy_agent};
    for (int i = 0; i < PT_COUNT(agents); i++) {
        scripted game = scripted_game(
            STEPS("function Game:apply(s, a) assert(a == 1, 'imagined') pt.finish() end"));
        scripted_choice(&game, agents[i], NULL);
        assert_contains(pt_script_failure(game.context), "imagined");
        pt_apply(game.context, game.state, 1, game.chance, NULL);
        assert_int_equal(pt_outcome_of(game.context, game.state).end, PT_END_RULES_ERROR);
        scripted_close(&game);
    }
}

static void a_budget_finds_the_line_of_an_endless_loop(void **unused)
{
    (void)unused;
    const char *const *sources = PT_WORDS(
        STEPS("function Game:apply(s)\n\n while true do end end"),
        STEPS("function Game:evaluate(s)\n\n while s do end end"),
        STEPS("function Game:action_text(s)\n\n while s do end end"),
        GAME("", "function Game:turn(s) pt.choose(1, 1)\n\n repeat until pt.roll(6) > 6 end"),
        GAME("", "function Game:turn(s) pt.choose(1, 1)\n\n while s do end end"));
    for (; *sources; sources++) {
        script_plan plan = {.source = *sources, .budget = 100000};
        assert_contains(script_failure(plan), "game.lua:3: endless loop");
    }
    script_plan sound = {.source =
                             STEPS("function Game:evaluate() for _ = 1, 2e4 do end return 1 end"),
                         .budget = 100000};
    assert_string_equal(script_failure(sound), "");
}

static void a_loop_at_the_top_level_is_caught(void **unused)
{
    (void)unused;
    assert_script_fails("\nwhile true do end", "game.lua:2: endless loop");
}

static void wrong_actions_are_named(void **unused)
{
    (void)unused;
#define ADDING(code) STEPS("function Game:actions(s, add) " code " end")
    assert_script_fails(ADDING("add(1.5)"), "a whole number from 0 to 2147483647, not 1.5");
    assert_script_fails(ADDING("add(-1)"), "not -1");
    assert_script_fails(ADDING("add(nil)"), "not nil");
    assert_script_fails(ADDING("add({from = 1, to = 2})"), "not a table");
    assert_script_fails(ADDING("add('')"), "may not be empty");
    assert_script_fails(ADDING("for i = 1, 257 do add(i) end"), "more than 256 legal actions");
    assert_script_runs(ADDING("for i = 1, 256 do add(i) end"));
    assert_script_fails(ADDING(""), "game.lua:1: seat 1 has no action");
    assert_script_fails(ADDING("end function Game:blocked()"), "still no action");
    assert_script_fails(STEPS("function Game:apply(s) s.seat = 3 end"),
                        "expected a seat from 1 to 2");
    assert_script_fails(STEPS("function Game:apply(s) pt.choose(1, 1) end"),
                        "allowed only in turn");
    assert_script_fails(STEPS("function Game:evaluate() return -1 end"), "0 or more, not -1");
    assert_script_fails(GAME("", "function Game:turn(s)\n pt.choose(2, {}) end"),
                        "game.lua:2: seat 2 has nothing to choose from");
}

static void wrong_definitions_are_named(void **unused)
{
    (void)unused;
    assert_script_fails("return {}", "game.lua: the file must end by returning its game");
    assert_script_fails(GAME("", ""), "a game needs either turn, or actions and apply");
    assert_script_fails(STEPS("function Game:turn() end"), "either turn, or actions and apply");
    assert_script_fails(STEPS("Game.name = '../x'"), "name: expected a word");
    assert_script_fails(STEPS("Game.players = 13"), "from 1 to 12, found 13");
    assert_script_fails(STEPS("Game.zones = {a = {seen_by = 'ownr'}}"), "did you mean \"owner\"?");
    assert_script_fails(STEPS("Game.zones = {a = {hidden = true}}"), "zones.a: unknown key");
    assert_script_fails(STEPS("Game.zones = {seat = {}}"), "already a field of the state");
    assert_script_fails(STEPS("Game.decks = {a = {'x'}, b = {'x'}}"), "also in the deck a");
    assert_script_fails(STEPS("Game.decks = {a = {x = -1}}"), "decks.a.x, its copies");
    assert_script_fails(STEPS("Game.teams = {{1}, {1, 2}}"), "seat 1 is there twice");
    assert_script_fails(STEPS("Game.derived = {'x'}"), "refresh");
    assert_script_fails(STEPS("Game.turn_limt = 5"), "did you mean \"turn_limit\"?");
    assert_script_fails(STEPS("function Game:evalute() end"), "did you mean \"evaluate\"?");
    assert_script_runs(STEPS("function Game:evaluate() return 1 end function Game:evalute() end"));
}

static void a_traceback_names_the_game_s_own_methods(void **unused)
{
    (void)unused;
    assert_script_fails(STEPS("function Game:apply() error('x') end"), "game.lua:1: in apply");
    assert_script_fails(STEPS("function Game:actions() error('x') end"), "game.lua:1: in actions");
}

static void a_slip_in_ending_the_game_is_not_taken_for_a_result(void **unused)
{
    (void)unused;
#define APPLYING(code) STEPS("function Game:apply(s) " code " end")
    assert_script_fails(APPLYING("pt:finish(1)"), "game.lua:1: pt.finish takes a seat, one list");
    assert_script_fails(APPLYING("pt:finish()"), "pt.finish takes a seat");
    assert_script_fails(APPLYING("pt.finish(1, 2)"), "pt.finish takes a seat");
    assert_script_fails(APPLYING("pt.finish{[2] = true}"), "pt.finish takes a seat");
    assert_script_fails(APPLYING("s.winners = 1"), "end the game with pt.finish");
    assert_script_runs(APPLYING("pt.finish{}"));
}

static void assert_unsound(const char *source, const char *words)
{
    scripted game = scripted_game(source);
    pt_error error = {0};
    scripted_play(&game, "1");
    assert_false(pt_invariants(game.context, game.state, &error));
    assert_contains(error.message, words);
    scripted_close(&game);
}

static void a_zone_is_changed_only_through_the_host(void **unused)
{
    (void)unused;
#define DEALING(code) \
    APPLYING(code " end Game.decks, Game.zones = {stock = {'a', 'b'}}, {hand = {}} do")
    assert_script_fails(DEALING("table.remove(s.stock)"), "game.lua:1: table.remove: s.stock is a");
    assert_script_fails(DEALING("table.insert(s.hand, 'a')"), "table.insert: s.hand is a zone");
    assert_script_fails(DEALING("table.clear(s.hand)"), "table.clear: s.hand is a zone");
    assert_unsound(DEALING("s.stock[2] = nil"), "the length of s.stock has been changed");
    assert_unsound(DEALING("s.hand[1] = 'a'"), "s.hand holds one \"a\" too many");
    assert_unsound(DEALING("s.hand[1] = 'z'"), "s.hand holds \"z\", which is no card");
    assert_script_runs(DEALING("pt.move_all(s.stock, s.hand) table.sort(s.hand) pt.finish()"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_has_its_file_line_and_traceback),
        cmocka_unit_test(a_failed_game_is_over_and_the_next_is_sound),
        cmocka_unit_test(an_error_inside_a_search_ends_the_true_game),
        cmocka_unit_test(a_budget_finds_the_line_of_an_endless_loop),
        cmocka_unit_test(a_loop_at_the_top_level_is_caught),
        cmocka_unit_test(wrong_actions_are_named),
        cmocka_unit_test(wrong_definitions_are_named),
        cmocka_unit_test(a_traceback_names_the_game_s_own_methods),
        cmocka_unit_test(a_slip_in_ending_the_game_is_not_taken_for_a_result),
        cmocka_unit_test(a_zone_is_changed_only_through_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
