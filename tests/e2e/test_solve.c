#include "tests/e2e/shell.h"

#include <sys/resource.h>

/* Rooms by letter. Each of `doors` is a way from one room to another, the start is a, w wins and
 * x loses. A die is rolled on the way into d. */
static const char maze[] =
    "local pt = require('playtest')\n"
    "local Game = pt.game({ name = 'maze', players = { min = 1, max = 2, default = 2 },\n"
    "    settings = { doors = '' }, names = { rooms = { 'b', 'c', 'w', 'x' } },\n"
    "    events = { enter = 'You enter {subject}.' } })\n"
    "function Game:setup(s) s.room = 'a' end\n"
    "function Game:actions(s, add)\n"
    "    for to in self.settings.doors:gmatch(s.room .. '>(%a)') do add(to:byte()) end\n"
    "end\n"
    "function Game:action_text(s, to) return 'to ' .. string.char(to) end\n"
    "function Game:apply(s, to)\n"
    "    s.room = string.char(to)\n"
    "    assert(s.room ~= 'e', 'the floor gives way')\n"
    "    if s.room:find('[bcwx]') then pt.event('enter', s.room) end\n"
    "    if s.room == 'd' then pt.roll(6) end\n"
    "    if s.room == 'w' then pt.finish(1) elseif s.room == 'x' then pt.finish()\n"
    "    else pt.next_turn() end\n"
    "end\n"
    "return Game\n";

#define MAZE "playtest solve maze.lua --set doors="

static void assert_holds(json_t *solution, const char *path, const char *expected)
{
    assert_json_is(value_at(solution, path), expected);
}

/* This comes first, since the peak is that of all the children so far. */
static void too_many_states_give_partial_counts_and_a_win(void **state)
{
    (void)state;
    json_t *solution = parse_strict(succeed("playtest solve fifteen --seed 1 --memory 31M --json"));
    assert_holds(solution, "partial", "true");
    assert_holds(solution, "shortest_proved", "false");
    assert_holds(solution, "dead_ends", "0");
    assert_holds(solution, "seed", "'1'");

    write_text("big.lua", "local Game = require('playtest').game({ name = 'big', players = 1 })\n"
                          "function Game:setup(s) s.t = {} for i = 1, 20000 do s.t[i] = 0 end end\n"
                          "function Game:actions(s, add) add(1) add(2) add(3) end\n"
                          "function Game:apply(s, cell) s.t[cell] = s.t[cell] + 1 end\n"
                          "return Game\n");
    assert_contains(succeed("playtest solve big.lua --memory 31M"), "no more fit in 31 MiB");

    /* The sanitizer's own memory is past the limit from the start. */
#ifndef __SANITIZE_ADDRESS__
    assert_holds(solution, "winnable", "true");
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    assert_true(usage.ru_maxrss <= 31L * 1024);
#endif
}

/* OEIS A089473. */
static void the_eight_puzzle_has_its_known_answers(void **state)
{
    (void)state;
    json_t *solution =
        parse_strict(succeed("playtest solve fifteen --set tiles='6 4 7 8 5 0 3 2 1' --json"));
    assert_holds(solution, "states", "181440");
    assert_holds(solution, "shortest", "31");
    assert_holds(solution, "shortest_proved", "true");
    assert_holds(solution, "dead_ends", "0");
    assert_holds(solution, "partial", "false");
    assert_holds(solution, "seed", "null");
    assert_int_equal(json_array_size(value_at(solution, "win")), 31);
}

static void dead_ends_are_counted_and_the_ways_in_are_shown(void **state)
{
    (void)state;
    write_text("maze.lua", maze);
    /* g wins only by way of b, which was found first. c and h go round for ever. */
#define DOORS "'a>b a>f f>g g>b b>w b>c c>h h>c g>x'"
    json_t *solution = parse_strict(succeed(MAZE DOORS " --json"));
    assert_holds(solution, "states", "8");
    assert_holds(solution, "win", "['to b', 'to w']");
    assert_holds(solution, "dead_ends", "3");
    assert_holds(solution, "losses", "1");
    assert_holds(
        solution, "mistakes",
        "[{'actions': ['to b', 'to c'], 'story': ['You enter c.'], 'over': false, 'counter': null},"
        " {'actions': ['to f', 'to g', 'to x'], 'story': ['You enter x.'], 'over': true,"
        "  'counter': null}]");
    assert_contains(succeed(MAZE DOORS), "play goes on but cannot be won:\n    to b, to c\n");
}

/* There is oil enough to waste one step. The second wasted loses, in any of three words. The trap
 * is a mistake of another kind. */
static void wasting_time_is_one_mistake(void **state)
{
    (void)state;
    write_json("lamp.json",
               "{'format': 1, 'game': 'caves', 'start': 'a', 'counters': {'oil': {'start': 3}},"
               " 'events': ['on', 'hum', 'nap', 'sit'], 'endings': {'out': {'wins': true}},"
               " 'states': {'a': {'on_exit': {'add': {'oil': -1}}, 'on': {'on': 'b',"
               "   'sit': {'to': 'a', 'do': 'Sat.'}, 'hum': {'to': 'c', 'do': 'Hummed.'},"
               "   'nap': {'to': 'd', 'do': 'Napped.'}}},"
               "  'b': {'on': {'sit': 'b', 'hum': {'to': 'trap', 'do': 'Trapped.'},"
               "   'on': {'to': 'b', 'if': {'is': {'oil': '1..'}}, 'do': {'end': 'out'}}}},"
               "  'c': {'on': {'on': 'a'}}, 'd': {'on': {'on': 'a'}},"
               "  'trap': {'on': {'sit': 'trap'}}}}");
    json_t *solution = parse_strict(succeed("playtest solve lamp.json --json"));
    assert_int_equal(json_array_size(value_at(solution, "mistakes")), 2);
    assert_holds(solution, "mistakes.1.story", "['Trapped.']");
    assert_holds(solution, "mistakes.1.counter", "null");
    assert_holds(solution, "mistakes.2.counter", "{'path': 'counters.oil', 'value': 1}");
    assert_contains(succeed("playtest solve lamp.json"), "counters.oil is now 1.");
}

static void a_win_past_the_turn_limit_is_pointed_out(void **state)
{
    (void)state;
#define ROOMS "playtest solve caves-four-rooms --set turns="
    assert_holds(parse_strict(succeed(ROOMS "4 --json")), "past_turn_limit", "false");
    assert_contains(succeed(ROOMS "3"), "past the turn limit");
}

static void a_game_that_cannot_be_won_says_so(void **state)
{
    (void)state;
    write_text("maze.lua", maze);
    json_t *solution = parse_strict(succeed(MAZE "'a>b b>a b>x c>w' --json"));
    assert_holds(solution, "winnable", "false");
    assert_holds(solution, "shortest", "null");
    assert_holds(solution, "dead_ends", "3");
    assert_holds(solution, "content.unreached", "['rooms.c', 'rooms.w']");
    assert_contains(succeed(MAZE "'a>b b>a'"), "cannot be won");
}

static void the_four_rooms_have_a_rockfall(void **state)
{
    (void)state;
    json_t *solution = parse_strict(succeed("playtest solve caves-four-rooms --json"));
    assert_holds(solution, "partial", "false");
    assert_holds(solution, "winnable", "true");
    json_t *mistake = json_array_get(value_at(solution, "mistakes"), 0);
    assert_holds(mistake, "actions", "['go west', 'go south']");
    assert_holds(mistake, "over", "false");
}

/* The win is played again as a scenario, which shares no code with the search. */
static void the_adventure_can_be_won_with_the_troll_off(void **state)
{
    (void)state;
    assert_fails("playtest solve caves", 2, "turn it off with --set troll.wanders=false");
    assert_fails("playtest perft caves --depth 1", 2, "with --set troll.wanders=false");
    json_t *solution =
        parse_strict(succeed("playtest solve caves --set troll.wanders=false --memory 20M --json"));
    assert_holds(solution, "partial", "true");
    assert_holds(solution, "winnable", "true");
    json_t *scenario = parse_test_json("{'game': 'caves', 'set': {'troll.wanders': false},"
                                       " 'expect': {'outcome': {'winners': [1]}}}");
    json_object_set(scenario, "play", value_at(solution, "win"));
    assert_int_equal(json_dump_file(scenario, "win.json", 0), 0);
    json_decref(scenario);
    succeed("playtest test win.json");
}

static void what_cannot_be_solved_is_refused(void **state)
{
    (void)state;
    write_text("maze.lua", maze);
    assert_fails(MAZE "'a>b b>d d>w'", 2, "maze has chance (after: to b, to d)");
    assert_fails(MAZE "'a>b b>e'", 1, "the floor gives way");
    assert_fails(MAZE "'a>w' --players 2", 2, "this one has 2 players");
    assert_fails("playtest solve pig", 2, "pig takes at least 2 players");
    assert_fails("playtest solve fifteen --memory 2M", 2, "takes at least");
    for (const char *const *size = PT_WORDS("0", "-1G", "1e3", "nan", "65G", "5x", "''"); *size;
         size++) {
        pt_text command = {0};
        pt_text_printf(&command, "playtest solve fifteen --memory=%s", *size);
        assert_fails(keep_text(&command), 2, "--memory");
    }
}

static void an_interrupt_gives_what_is_known(void **state)
{
    (void)state;
    const char *shown = on_terminal("", "solve fifteen --seed 1 --memory 1G", "states/s");
    assert_contains(shown, "The counts are partial: the search was interrupted.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(too_many_states_give_partial_counts_and_a_win),
        scratch_test(the_eight_puzzle_has_its_known_answers),
        scratch_test(dead_ends_are_counted_and_the_ways_in_are_shown),
        scratch_test(wasting_time_is_one_mistake),
        scratch_test(a_win_past_the_turn_limit_is_pointed_out),
        scratch_test(a_game_that_cannot_be_won_says_so),
        scratch_test(the_four_rooms_have_a_rockfall),
        scratch_test(the_adventure_can_be_won_with_the_troll_off),
        scratch_test(what_cannot_be_solved_is_refused),
        scratch_test(an_interrupt_gives_what_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
