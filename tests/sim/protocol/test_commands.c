/* A transcript for each command, with its errors. */
#include "tests/sim/protocol/transcript.h"

/* The first seat drops four in column 1, and the second three in column 2. */
#define THREE_EACH "action 1", "action 2", "action 1", "action 2", "action 1", "action 2"
#define FIRST_SEAT_WINS "load connect4", "start", THREE_EACH, "action 1"

/* Seat 1 must wave, and then seat 2 picks one of some awkward actions. */
static const char odd_game[] =
    "local pt = require('playtest')\n"
    "local Game = pt.game({ name = 'odd' })\n"
    "function Game:turn(s)\n"
    "    pt.choose(1, 'wave')\n"
    "    local said = pt.choose(2, 'one, two', 'auto win', 'crash', 'share')\n"
    "    assert(said ~= 'crash', 'it broke')\n"
    "    pt.finish(said == 'share' and { 1, 2 } or 2)\n"
    "end\n"
    "return Game\n";

static void load_names_a_game_and_forgets_the_last(void **state)
{
    (void)state;
    write_json("my pig.json", "{'format': 1, 'game': 'pig', 'goal': 20}");
    TRANSCRIPT("load -> ERROR expected load GAME", "load pgi -> ERROR unknown game \"pgi\"...",
               "load no/such.json -> ERROR there is no file or folder at no/such.json",
               "load /dev/null -> ERROR /dev/null is a pipe or a device...",
               "result -> ERROR no game is loaded", "load my pig.json", "get goal -> goal = 20",
               "result -> Loaded my pig.json", "set players = 3", "start",
               "load nothing -> ERROR...", "result -> Started", "load pig", "result -> Loaded pig",
               "get goal -> goal = 100", "get players -> players = 2");
}

static void set_changes_what_get_tells(void **state)
{
    (void)state;
    TRANSCRIPT("get seed -> seed = 7", "set seed = 10k", "set timelimit = 2.5",
               "get name -> ERROR no game is loaded", "set players = 3 -> ERROR no game is loaded",
               "load pig", "get seed -> seed = 10000", "get timelimit -> timelimit = 2.5",
               "get name -> name = pig", "set players = 4", "set Players=3",
               "get players -> players = 3", "set goal = 30", "get goal -> goal = 30",
               "set maxturns = 9", "get maxturns -> maxturns = 9", "get Player2 -> Player2 = human",
               "set Player2 = random", "get Player2 -> Player2 = random", "start",
               "get goal -> goal = 30", "set goal = 40 -> ERROR game result is Started",
               "set timelimit = 0", "get step -> step = 0", "get last -> last = none",
               "action roll", "get last -> last = Player1 roll",
               "get report -> report = [\"Seat 1: roll\",\"Seat 1 rolls ...");
}

static void a_wrong_setting_is_refused(void **state)
{
    (void)state;
    TRANSCRIPT(
        "load pig", "set -> ERROR expected set NAME = VALUE",
        "set goal -> ERROR expected set NAME = VALUE",
        "set goal = -> ERROR expected set NAME = VALUE",
        "set = 3 -> ERROR expected set NAME = VALUE",
        "set players = 9 -> ERROR players: expected a whole number from 2 to 6, found \"9\"",
        "set goal = 0 -> ERROR goal = 0: goal: expected a whole number from 1 to 10000, found 0",
        "set gaol = 5 -> ERROR gaol = 5: gaol: unknown key...",
        "set seed = -1 -> ERROR seed: expected a whole number, found \"-1\"",
        "set timelimit = soon -> ERROR timelimit: expected seconds...",
        "set timelimit = nan -> ERROR timelimit: expected seconds...",
        "set timelimit = -1 -> ERROR timelimit: expected seconds...",
        "set name = hog -> ERROR name can be read, and not set",
        "set Player3 = random -> ERROR there is no Player3; players = 2",
        "set Player2 = randm -> ERROR Player2: unknown agent \"randm\"...",
        "set Player2 = exec:true -> ERROR a line may not start a bot...",
        "get -> ERROR expected get NAME", "get gaol -> ERROR unknown name \"gaol\"...",
        "get timelimt -> ERROR unknown name \"timelimt\"; did you mean \"timelimit\"?",
        "get Player3 -> ERROR there is no Player3; players = 2", "get players -> players = 2",
        "get goal -> goal = 100", "get seed -> seed = 7", "get timelimit -> timelimit = 0",
        "get Player2 -> Player2 = human");
}

static void start_begins_a_game_and_then_the_next(void **state)
{
    (void)state;
    TRANSCRIPT("start -> ERROR no game is loaded", "load connect4",
               "start now -> ERROR expected start, with nothing after it", "start",
               "start -> ERROR game result is Started", THREE_EACH, "action 1", "start",
               "get seed -> seed = 8", "get step -> step = 0", "result -> Started");
}

static void who_and_actions_need_a_game_in_play(void **state)
{
    (void)state;
    TRANSCRIPT("who -> ERROR no game is loaded", "actions -> ERROR no game is loaded",
               "load connect4", "who -> ERROR game result is Loaded",
               "actions -> ERROR game result is Loaded", "start", "who -> Player1",
               "actions -> [1, 2, 3, 4, 5, 6, 7]", "action 4", "who -> Player2", "action 4",
               "action 4", "action 4", "action 4", "action 4", "actions -> [1, 2, 3, 5, 6, 7]",
               FIRST_SEAT_WINS, "who -> ERROR game result is Finished",
               "actions -> ERROR game result is Finished");
}

static void action_takes_only_what_is_listed(void **state)
{
    (void)state;
    TRANSCRIPT("action bet -> ERROR no game is loaded", "load kuhn",
               "action bet -> ERROR game result is Loaded", "start", "actions -> [check, bet]",
               "action -> ERROR expected action ACTION", "action fold -> ERROR action is out list",
               "action 1 -> ERROR action is out list", "action b -> ERROR action is out list",
               "action auto bet -> ERROR action is out list", "ACTION Bet", "action fold",
               "action bet -> ERROR game result is Finished", "load caves", "start",
               "action xyzzy -> ERROR action is out list: I do not know how to \"xyzzy\"...");
}

static void a_forced_action_is_marked_and_waits(void **state)
{
    (void)state;
    write_text("odd.lua", odd_game);
    TRANSCRIPT("load odd.lua", "start", "who -> Player1", "actions -> [auto wave]", "action wave",
               "who -> Player2", "load odd.lua", "start", "action auto wave", "who -> Player2",
               "load odd.lua", "start", "action AUTO Wave", "who -> Player2");
}

static void awkward_actions_are_quoted(void **state)
{
    (void)state;
    write_text("odd.lua", odd_game);
    TRANSCRIPT("load odd.lua", "start", "action wave",
               "actions -> [\"one, two\", \"auto win\", crash, share]", "action \"one, two\"",
               "start", "action wave", "action auto win",
               "result -> Finished ; Win Player2; Details Player1 0, Player2 1");
}

static void a_script_that_fails_leaves_the_game_as_it_was(void **state)
{
    (void)state;
    write_text("odd.lua", odd_game);
    TRANSCRIPT("load odd.lua", "start", "action wave", "action crash -> ERROR the script failed...",
               "result -> Started", "who -> Player2", "get step -> step = 1", "action share",
               "result -> Finished ; Win Player1, Player2; Details Player1 0.5, Player2 0.5");
}

static void result_tells_each_way_to_end(void **state)
{
    (void)state;
    TRANSCRIPT(FIRST_SEAT_WINS, "result -> Finished ; Win Player1; Details Player1 1, Player2 0",
               "load kuhn", "start", "action check", "action bet", "action fold",
               "result -> Finished ; Win Player2; Details Player1 -1, Player2 1", "load connect4",
               "set maxturns = 2", "start", "action 1", "action 1",
               "result -> Finished ; Win none; Details Player1 0, Player2 0; End turn_limit",
               "result please -> ERROR expected result, with nothing after it");
}

static void agents_answer_before_the_reply(void **state)
{
    (void)state;
    TRANSCRIPT("load connect4", "set Player1 = random", "start", "who -> Player2",
               "get step -> step = 1", "action 4", "who -> Player2", "get step -> step = 3",
               "view Player1 -> ERROR an agent plays Player1, whose view is its own",
               "load connect4", "set Player1 = random", "set Player2 = random", "start",
               "result -> Finished ; ...");
}

static void view_shows_a_seat_its_own_card(void **state)
{
    (void)state;
    pt_protocol *protocol = open_session(false);
    FOLLOW(protocol, "view -> ERROR no game is loaded", "load kuhn",
           "view -> ERROR game result is Loaded", "start", "view -> [(seat.1, {\"layout\":...",
           "view Player3 -> ERROR expected view, view actions, or view Player1 to view Player2");
    assert_contains(ask(protocol, "view"), "(card.1, {\"shape\":\"card\"");
    assert_contains(ask(protocol, "view"), "(card.2, {\"shape\":\"back\"");
    assert_contains(ask(protocol, "view player2"), "(card.1, {\"shape\":\"back\"");
    FOLLOW(protocol, "action bet");
    assert_contains(ask(protocol, "view"), "(card.2, {\"shape\":\"card\"");
    FOLLOW(protocol, "action fold", "view actions -> ERROR game result is Finished");
    assert_null(strstr(ask(protocol, "view"), "\"back\""));
    pt_protocol_destroy(protocol);
}

static void view_actions_shows_changes_and_no_roll(void **state)
{
    (void)state;
    pt_protocol *protocol = open_session(false);
    FOLLOW(protocol, "load connect4", "view actions -> ERROR game result is Loaded", "start",
           "view actions -> [(1, Diff [...");
    assert_contains(ask(protocol, "view actions"),
                    "add (c3r1, {\"shape\":\"disc\",\"x\":2,\"y\":5");
    assert_contains(ask(protocol, "view actions"), "], OnChoose 3), (4, Diff [");
    FOLLOW(protocol, "load pig", "start",
           "view actions -> [(roll, Diff [], OnChoose roll, Uncertain)]");
    pt_protocol_destroy(protocol);
}

static void analysis_finds_a_win_in_either_spelling(void **state)
{
    (void)state;
    TRANSCRIPT("analize -> ERROR no game is loaded", "load connect4",
               "analyze -> ERROR game result is Loaded", "start", THREE_EACH,
               "analize -> [100 1, ...", "analyze -> [100 1, ...", "analize quick -> [100 1, ...",
               "analyze quick -> [100 1, ...",
               "analize slow -> ERROR expected analize or analize quick", "action 1",
               "analize quick -> ERROR game result is Finished");
}

static void it_tells_the_last_command_accepted(void **state)
{
    (void)state;
    TRANSCRIPT("it -> ERROR no command has been accepted", "load connect4", "it -> load connect4",
               "it -> load connect4", "who -> ERROR...", "it -> load connect4",
               "result -> Loaded...", "it -> result", "start", "action 3", "action 9 -> ERROR...",
               "it -> action 3", "it is -> ERROR expected it, with nothing after it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(load_names_a_game_and_forgets_the_last),
        scratch_test(set_changes_what_get_tells),
        scratch_test(a_wrong_setting_is_refused),
        scratch_test(start_begins_a_game_and_then_the_next),
        scratch_test(who_and_actions_need_a_game_in_play),
        scratch_test(action_takes_only_what_is_listed),
        scratch_test(a_forced_action_is_marked_and_waits),
        scratch_test(awkward_actions_are_quoted),
        scratch_test(a_script_that_fails_leaves_the_game_as_it_was),
        scratch_test(result_tells_each_way_to_end),
        scratch_test(agents_answer_before_the_reply),
        scratch_test(view_shows_a_seat_its_own_card),
        scratch_test(view_actions_shows_changes_and_no_roll),
        scratch_test(analysis_finds_a_win_in_either_spelling),
        scratch_test(it_tells_the_last_command_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
