/* A script that never returns must neither lose a move nor have one played twice. */
#include "tests/e2e/shell.h"

#define IMPATIENT "PLAYTEST_PATIENCE=0.2 playtest "

/* "spin" loops in the rules, and "dazzle" in the view that follows it. */
static void write_game(void)
{
    write_text("loop.lua", "local pt = require('playtest')\n"
                           "local Game = pt.game({ name = 'loop', players = 1 })\n"
                           "function Game:setup(s) s.last = 'none' end\n"
                           "function Game:turn(s, seat)\n"
                           "    s.last = pt.choose(seat, 'wait', 'spin', 'dazzle')\n"
                           "    while s.last == 'spin' do end\n"
                           "end\n"
                           "function Game:view(s, scene)\n"
                           "    while s.last == 'dazzle' do end\n"
                           "end\n"
                           "return Game\n");
}

static void play_stops_with_the_last_good_save(void **state)
{
    (void)state;
    write_game();
    shell_result result =
        shell("printf 'wait\\nspin\\n' | " IMPATIENT "play loop.lua --save a.json");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "PLAYTEST_COMPILER=off");
    assert_contains(result.err, "play a.json");
    assert_contains(succeed("playtest view a.json"), "Step 1:");
    assert_fails("echo spin | PLAYTEST_COMPILER=off playtest play a.json", 1, "endless loop");
    assert_fails("echo spin | " IMPATIENT "play loop.lua", 1, "PLAYTEST_COMPILER=off");
}

static void step_starts_again_only_until_it_has_saved(void **state)
{
    (void)state;
    write_game();
    succeed("playtest step a.json --new loop.lua");
    assert_fails(IMPATIENT "step a.json dazzle", 1, "The game is saved");
    assert_fails("playtest step a.json wait --at 2", 1, "step 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(play_stops_with_the_last_good_save),
        scratch_test(step_starts_again_only_until_it_has_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
