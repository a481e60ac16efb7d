#include "tests/e2e/pty.h"

#include <signal.h>

#define PROMPT "\n> "
#define WIPE "\033[H\033[2J\033[3J"
#define OWN_SAVE "results/connect4-1-play.json"

/* Returns all up to the next prompt. */
static const char *enter(pty *terminal, const char *line)
{
    pty_type(terminal, line);
    pty_type(terminal, "\n");
    return pty_expect(terminal, PROMPT);
}

static pty start_at_prompt(const char *arguments)
{
    pty terminal = pty_start("NO_COLOR=1", arguments);
    pty_expect(&terminal, PROMPT);
    return terminal;
}

static void a_finished_game_is_a_run(void **state)
{
    (void)state;
    pty terminal = start_at_prompt("play connect4 --seed 1 --agent human");
    for (int i = 0; i < 3; i++) {
        assert_contains(enter(&terminal, "3"), "Seat 2 is to act");
        assert_contains(enter(&terminal, "5"), "Seat 1 is to act");
    }
    assert_contains(enter(&terminal, "hint"), "100.0%      3\n");
    pty_type(&terminal, "3\n");
    const char *end = pty_finish(&terminal, 0);
    assert_contains(end, "Seat 1 wins in round 4.");

    assert_contains(succeed(line_after(end, "To see all of it again:")), "Seat 1 wins in round 4.");
    assert_contains(succeed("playtest verify results/connect4-1-play"), "0 of 1");
    const char *summary = read_text("results/connect4-1-play/summary.json");
    assert_string_equal(succeed("playtest report results/connect4-1-play --json"), summary);
    assert_string_equal(succeed("ls -A results"), "connect4-1-play\n");
}

static void only_an_action_changes_the_game(void **state)
{
    (void)state;
    pty terminal = start_at_prompt("play talisman --seed 1 --players 2");
    assert_contains(enter(&terminal, "save first.json"), "Saved in first.json");
    assert_contains(enter(&terminal, ""), "or \"help\"");
    assert_contains(enter(&terminal, "HELP"), "info [THING]");
    assert_contains(enter(&terminal, "hint"), "heuristic would play");
    assert_contains(enter(&terminal, "info"), "Strength");
    assert_contains(enter(&terminal, "info tavern"), "Tavern");
    assert_contains(enter(&terminal, "story"), "enters play");
    assert_contains(enter(&terminal, "view"), "is to act");
    assert_contains(enter(&terminal, "actions xyzzy"), "no action has \"xyzzy\"");
    assert_contains(enter(&terminal, "xyzzy"), "not a legal action");
    assert_contains(enter(&terminal, "999"), "there is no action 999");
    assert_contains(enter(&terminal, "quit now"), "takes nothing after it");
    assert_contains(enter(&terminal, "save second.json"), "Saved in second.json");
    assert_contains(enter(&terminal, "save first.json"), "first.json exists");
    pty_type(&terminal, "quit\n");
    assert_contains(pty_finish(&terminal, 0), "play second.json");
    assert_string_equal(read_text("first.json"), read_text("second.json"));
}

static void news_stays_in_sight_below_a_tall_board(void **state)
{
    (void)state;
    pty terminal = pty_start("NO_COLOR=1", "play talisman --seed 1");
    const char *shown = pty_expect(&terminal, PROMPT);
    assert_non_null(strstr(shown, "Chapel"));
    assert_true(strstr(shown, "Chapel") < strstr(shown, "enters play"));
    pty_type(&terminal, CTRL_D);
    pty_finish(&terminal, 0);
    assert_string_equal(succeed("ls"), "");
}

static void assert_board_is_in_sight(const char *arguments)
{
    pty terminal = start_at_prompt(arguments);
    const char *shown = strstr(enter(&terminal, "1"), "┌");
    assert_non_null(shown);
    int lines = 1;
    for (; *shown; shown++)
        lines += *shown == '\n';
    assert_in_range(lines, 1, PTY_ROWS);
    pty_type(&terminal, CTRL_D);
    pty_finish(&terminal, 0);
}

static void what_a_move_needs_fits_a_small_terminal(void **state)
{
    (void)state;
    assert_board_is_in_sight("play dots --seed 3");
    assert_board_is_in_sight("play filler --seed 3");

    /* Carcassonne's map outgrows any screen, so the drawn tile comes after it. */
    const char *shown = succeed("playtest replay carcassonne --seed 3 --game 1 --agent random "
                                "--until 40 --view 1");
    assert_null(strstr(strstr(shown, "has drawn"), " 0│"));
    assert_contains(shown, " 0│");
}

static void the_story_tells_each_thing_once(void **state)
{
    (void)state;
    /* The rival's fourth dot closes a chain, and that event does not say where. */
    assert_contains(
        succeed("printf 'b2\\nb1\\nl12\\na2\\nl11\\nc2\\nl10\\nb3\\n' >moves && "
                "playtest play dots --agent human --save game.json <moves >/dev/null && "
                "playtest view game.json --seat 1"),
        "Seat 2: b3\n  Seat 2 closes a chain");
    assert_string_equal(succeed("echo w | playtest play caves | grep -c 'sexton is asleep'"),
                        "1\n");
    assert_contains(succeed("playtest play carcassonne --seed 1 </dev/null"), "Seat 1 draws ");
}

static void assert_move_is_kept(void)
{
    assert_contains(succeed("playtest view " OWN_SAVE), "Seat 1 drops a disc into column 4");
    assert_string_equal(succeed("ls -A results; rm " OWN_SAVE), "connect4-1-play.json\n");
}

static void no_way_of_leaving_loses_a_move(void **state)
{
    (void)state;
    static const struct {
        const char *keys;
        int signal;
        int status;
    } ways[] = {{"quit\n", 0, 0},
                {CTRL_D, 0, 0},
                {"half a li" CTRL_C, 0, PT_INTERRUPTED},
                {"", SIGHUP, 128 + SIGHUP},
                {"", SIGKILL, 128 + SIGKILL}};
    for (int i = 0; i < PT_COUNT(ways); i++) {
        pty terminal = start_at_prompt("play connect4 --seed 1");
        enter(&terminal, "4");
        pty_type(&terminal, ways[i].keys);
        kill(terminal.process, ways[i].signal);
        pty_finish(&terminal, ways[i].status);
        assert_move_is_kept();
    }
}

static void ctrl_c_stops_an_agent_that_thinks_long(void **state)
{
    (void)state;
    pty terminal = start_at_prompt("play connect4 --seed 1 --agent mcts:iterations=10M");
    pty_type(&terminal, "4\n");
    pty_expect(&terminal, "4\n\n");
    pty_type(&terminal, CTRL_C);
    pty_finish(&terminal, PT_INTERRUPTED);
    assert_contains(succeed("playtest step " OWN_SAVE " --agent random"), "Step 2: Seat 1");
    assert_move_is_kept();
}

static void people_at_one_terminal_keep_their_secrets(void **state)
{
    (void)state;
    pty terminal = pty_start("NO_COLOR=1", "play kuhn --seed 1 --agent human");
    assert_null(strstr(pty_expect(&terminal, "Seat 1: press Enter"), "dealt"));
    pty_type(&terminal, "story\n");
    assert_null(strstr(pty_expect(&terminal, "Seat 1: press Enter"), "dealt"));
    const char *first = enter(&terminal, "");
    assert_contains(first, "Seat 1 is dealt the ");
    assert_null(strstr(first, "Seat 2 is dealt the "));

    pty_type(&terminal, "bet\n");
    assert_null(strstr(pty_expect(&terminal, "Press Enter to hide your screen. "), "dealt"));
    pty_type(&terminal, "\n");
    assert_string_equal(pty_expect(&terminal, "Seat 2: press"), "\n" WIPE "Seat 2: press");
    const char *second = enter(&terminal, "");
    assert_contains(second, "Seat 2 is dealt the ");
    assert_contains(second, "Seat 1 bets a chip.");
    assert_null(strstr(second, "Seat 1 is dealt the "));
    pty_type(&terminal, CTRL_D);
    assert_contains(pty_finish(&terminal, 0), WIPE);
}

static void a_step_from_elsewhere_is_not_overwritten(void **state)
{
    (void)state;
    succeed("playtest step game.json --new connect4 --seed 1");
    pty terminal = start_at_prompt("play game.json");
    succeed("playtest step game.json 7");
    assert_contains(enter(&terminal, "4"), "This game goes on in " OWN_SAVE);
    pty_type(&terminal, CTRL_D);
    pty_finish(&terminal, 0);
    assert_contains(succeed("playtest view game.json"), "Seat 1 drops a disc into column 7");
    assert_move_is_kept();
}

static void a_position_from_a_replay_is_played_and_left_as_it_is(void **state)
{
    (void)state;
    succeed("playtest replay connect4 --seed 2 --game 5 --until 3 --save position.json");
    const char *position = read_text("position.json");
    const char *shown = succeed("yes '#1' | playtest play position.json --out run");
    assert_contains(shown, "Seat 1: random, seat 2: human.");
    assert_string_equal(read_text("position.json"), position);

    const char *story = succeed("playtest replay run --game 1 --until 3 | tail -n +4");
    assert_string_equal(
        story, succeed("playtest replay connect4 --seed 2 --game 5 --until 3 | tail -n +4"));
    assert_contains(succeed("playtest report run"), "1 game");
    assert_contains(succeed("playtest verify run"), "0 of 1");
}

static void a_games_own_verb_comes_before_a_command(void **state)
{
    (void)state;
    write_text("rescue.lua", "local pt = require('playtest')\n"
                             "local Game = pt.game({ name = 'rescue', players = 1 })\n"
                             "function Game:setup(s) end\n"
                             "function Game:turn(s, seat)\n"
                             "    pt.choose(seat, 'help', 'save cat', 'save dog')\n"
                             "end\n"
                             "return Game\n");
    const char *shown = succeed("printf 'help\\nsave cat\\n' | playtest play rescue.lua");
    assert_contains(shown, "To play the game's own action \"help\", type 1.");
    assert_null(strstr(shown, "Seat 1: help"));
    assert_contains(shown, "\"save\" is the game's own word here; play's is /save.");
    assert_contains(shown, "/save [FILE]");
    assert_contains(shown, "Seat 1: save cat");
    assert_string_equal(succeed("ls"), "rescue.lua\nresults\n");
}

static void caves_takes_two_words_and_explains_wrong_ones(void **state)
{
    (void)state;
    pty terminal = start_at_prompt("play caves --seed 1");
    const char *help = enter(&terminal, "help");
    assert_contains(help, "save [FILE]");
    assert_contains(help, "Use one or two words");
    assert_contains(enter(&terminal, "take"), "What do you want to take?");
    assert_contains(enter(&terminal, "go sideways"), "not a direction");
    assert_contains(enter(&terminal, "info"), "You carry 0");
    const char *moved = enter(&terminal, "n");
    assert_contains(moved, "Seat 1: go north");
    assert_contains(moved, "Step 1:");
    pty_type(&terminal, "quit\n");
    pty_finish(&terminal, 0);
}

static void a_script_that_fails_leaves_the_last_good_save(void **state)
{
    (void)state;
    write_text("brittle.lua", "local pt = require('playtest')\n"
                              "local Game = pt.game({ name = 'brittle', players = 1 })\n"
                              "function Game:setup(s) end\n"
                              "function Game:turn(s, seat)\n"
                              "    assert(pt.choose(seat, 'wait', 'snap') == 'wait', 'it broke')\n"
                              "end\n"
                              "return Game\n");
    shell_result result =
        shell("printf 'hint\\nwait\\nsnap\\n' | playtest play brittle.lua --save game.json");
    assert_contains(result.out, "the script failed in an imagined game");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "brittle.lua:5");
    assert_fails("playtest step game.json snap", 1, "it broke");
    assert_contains(succeed("playtest view game.json"), "Step 1:");
}

static void takes_lines_from_a_file_as_people_save_it(void **state)
{
    (void)state;
    write_text("moves.txt", "\xEF\xBB\xBF"
                            "1\r\n\r\n 2 \r\n3");
    assert_contains(succeed("playtest play connect4 --agent human <moves.txt"), "Step 3: Seat 2");
    assert_contains(succeed("head -c 9000 /dev/zero | tr '\\0' 1 | playtest play connect4"),
                    "longer than 4000 bytes");
}

static void refuses_before_play_what_would_fail_after_it(void **state)
{
    (void)state;
    succeed("playtest run pig --games 1 --out run && playtest step game.json --new pig");
    assert_fails("playtest play pig --out run", 2, "already holds a run");
    assert_fails("playtest play pig --save game.json", 2, "game.json exists; pass --force");
    assert_fails("playtest play pig --agent humna", 2, "a person is \"human\"");
    assert_fails("playtest run pig --agent human", 2, "plays only live");
    assert_fails("playtest play pig --seat 3", 2, "from 1 to 2");
    assert_fails("playtest play game.json --seed 1", 2, "--seed is for a new game");
    assert_fails("playtest play game.json --seat 2", 2, "an agent plays seat 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_finished_game_is_a_run),
        scratch_test(only_an_action_changes_the_game),
        scratch_test(news_stays_in_sight_below_a_tall_board),
        scratch_test(what_a_move_needs_fits_a_small_terminal),
        scratch_test(the_story_tells_each_thing_once),
        scratch_test(no_way_of_leaving_loses_a_move),
        scratch_test(ctrl_c_stops_an_agent_that_thinks_long),
        scratch_test(people_at_one_terminal_keep_their_secrets),
        scratch_test(a_step_from_elsewhere_is_not_overwritten),
        scratch_test(a_position_from_a_replay_is_played_and_left_as_it_is),
        scratch_test(a_games_own_verb_comes_before_a_command),
        scratch_test(caves_takes_two_words_and_explains_wrong_ones),
        scratch_test(a_script_that_fails_leaves_the_last_good_save),
        scratch_test(takes_lines_from_a_file_as_people_save_it),
        scratch_test(refuses_before_play_what_would_fail_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
