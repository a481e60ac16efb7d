/* Scripts as games: their files, their settings, and their copies. */
#include "tests/e2e/scripts/support.h"

#include "sim/load/shipped.h"

#define VARIANT "return require(\"trap\"):extend({ name = \"mine\" })\n"

static void assert_plays_like_trap(const char *game)
{
    succeed(formatted("playtest run trap.lua --seed 1 --games 20 --out a --force && "
                      "playtest run %s --seed 1 --games 20 --out b --force && "
                      "cmp a/games.jsonl b/games.jsonl",
                      game));
}

static void a_run_replays_after_its_sources_are_gone(void **state)
{
    (void)state;
    write_text("g/game.lua", "return require(\"Rules.Base\"):extend({ name = \"mine\" })");
    succeed("mkdir g/Rules && cp trap.lua g/Rules/Base.lua");
    assert_plays_like_trap("g");
    succeed("playtest verify b && rm -r g trap.lua && playtest verify b --rules b");
    assert_contains(succeed("playtest report b"), "mine: 20 games");
    succeed("playtest replay b --game 2 --until 1 --save p.json --scenario s.json && "
            "playtest run --from p.json --games 5 && playtest test s.json");
}

static void an_edited_source_is_named_by_its_file_and_line(void **state)
{
    (void)state;
    write_text("g/game.lua", "local pt = require('playtest')\n"
                             "local Game = pt.game({ name = 'mine' })\n"
                             "local WINNER = 1\n"
                             "function Game:turn() pt.finish(WINNER) end\n"
                             "function Game:setup() end\n"
                             "return Game\n");
    succeed("playtest run g --seed 1 --games 4 --out a && "
            "sed -i 's/WINNER = 1/WINNER = 2/' g/game.lua");
    const char *line = "game.lua:3 was \"local WINNER = 1\"";
    assert_contains(shell("playtest verify a").out, line);
    assert_fails("playtest run g --seed 1 --games 4 --out a --resume", 2, line);

    write_text("g/two.lua", "return 2\n");
    succeed("sed -i 's/WINNER = 2/WINNER = require(\"two\")/' g/game.lua");
    const char *report = shell("playtest verify a").out;
    assert_contains(report, line);
    assert_contains(report, "two.lua:1 was nothing, and is \"return 2\"");
}

static void a_source_is_the_same_however_it_was_saved(void **state)
{
    (void)state;
    const char *const *savers =
        PT_WORDS("sed 's/$/\\r/'", "tr '\\n' '\\r'", "iconv -t UTF-16", "iconv -t UTF-16BE",
                 "head -c -1", "{ printf '\\357\\273\\277'; cat; }");
    succeed("mkdir saved && playtest run trap.lua --seed 1 --games 1 --out a");
    for (; *savers; savers++)
        succeed(formatted("%s <trap.lua >saved/trap.lua && cd saved && "
                          "playtest run trap.lua --seed 1 --games 1 --out a --force && "
                          "cmp a/run.json ../a/run.json",
                          *savers));
    write_text("old.lua", "\r\n-- caf\xe9\n");
    assert_fails("playtest run old.lua", 2, "old.lua:2: this is not UTF-8");
    write_bytes("built.lua", "\x1bLJ\x02\0\0", 6);
    assert_fails("playtest run built.lua", 2, "must be Lua source");
}

static void require_stays_in_the_game_s_folder(void **state)
{
    (void)state;
    const char *const *names = PT_WORDS("../trap", "..trap", "/trap", "trap");
    for (; *names; names++) {
        write_text("g/game.lua", formatted("\nlocal _ = require(\"%s\")", *names));
        assert_fails("playtest run g", 2, "game.lua:2:");
    }
    assert_fails("playtest run g", 2, "\n  traceback:\n");
    write_text("g/game.lua", VARIANT);
    assert_fails("ln -s ../trap.lua g/trap.lua && playtest run g", 2, "leads out of the game's");
    assert_fails("rm g/trap.lua && mkfifo g/trap.lua && playtest run g", 2, "not a plain file");
    succeed("rm g/trap.lua && cp trap.lua g/real.lua && ln -s real.lua g/trap.lua");
    assert_plays_like_trap("g");

    write_text("g/game.lua", "return require(\"sqare\")");
    assert_fails("playtest run g", 2, "did you mean \"square\"?");
}

static void a_game_s_file_cannot_break_the_library(void **state)
{
    (void)state;
    write_text("board.lua", "error(\"mine\")");
    write_text("square.lua", "require(\"square\")\n" VARIANT);
    assert_plays_like_trap("square.lua");
}

static void settings_keep_their_types_and_leave_the_code_alone(void **state)
{
    (void)state;
    const char *const *texts = PT_WORDS("3", "6 4 7", "true", "[1", "1e3");
    for (; *texts; texts++) {
        succeed(formatted("playtest run trap.lua --games 1 --set 'opening=%s' --out a --force",
                          *texts));
        json_t *kept = value_at(parse_strict(read_text("a/run.json")), "rules.opening");
        assert_string_equal(json_string_value(kept), *texts);
    }
    assert_fails("playtest run trap.lua --set stone=5", 2, "did you mean \"stones\"?");
    assert_fails("playtest run trap.lua --set stones=15", 2, "from 3 to 14");
    assert_fails("playtest run trap.lua --set script.1.text=x", 2, "not a setting");
    write_json("fix.json", "{'script': null}");
    assert_fails("playtest run trap.lua --patch fix.json", 2, "not a setting");
}

static void tune_keeps_to_the_declared_range(void **state)
{
    (void)state;
    assert_fails("playtest tune trap.lua --vary stones=15..20", 2, "from 3 to 14");
    /* In random play the first seat wins only 1 in 3 from a heap of 4, so there is something to
     * mend. */
    shell_result tuned = shell("playtest tune trap.lua --vary stones=1..40 --set stones=4 "
                               "--games 4k --seed 1 --json");
    json_int_t stones = json_integer_value(value_at(parse_strict(tuned.out), "patch.stones"));
    assert_in_range(stones, 3, 14);
    assert_int_not_equal(stones, 4);
}

static void list_shows_a_script_s_settings_and_agents(void **state)
{
    (void)state;
    const char *text = succeed("playtest list trap.lua");
    assert_contains(text, "stones=12  (from 3 to 14)\n        the size of the heap");
    assert_contains(text, "place=apply  (apply or evaluate)");
    assert_contains(text, "iterations=30 ");
    assert_contains(text, "rollout=random  (random, greedy or meek)");
    json_t *game = value_at(parse_strict(succeed("playtest list trap.lua --json")), "games.1");
    assert_json_is(value_at(game, "settings.stones.max"), "14");

    write_text("cards.csv", "id,cost\nfireball,3\n");
    write_text("priced.lua", "local cards = require('playtest').sheet('cards.csv')\n"
                             "return require('trap'):extend({ settings = { cards = cards } })");
    assert_contains(succeed("playtest list priced.lua"), "cards.fireball.cost=3");

    write_text("bad.lua", "return require('trap'):extend({ default_agent = 'meak' })");
    assert_fails("playtest list bad.lua", 2, "did you mean \"meek\"?");
    write_text("bad.lua", "return require('trap'):extend({ mcts = { iterations = 0 } })");
    assert_fails("playtest list bad.lua", 2, "iterations");
}

static void a_copy_takes_its_folder_s_name_and_can_be_compared(void **state)
{
    (void)state;
    assert_contains(succeed("playtest new 'My Nim/' --from trap.lua"), "call it my-nim,");
    assert_plays_like_trap("'My Nim'");
    parse_strict(read_text("My Nim/.luarc.json"));
    assert_contains(read_text("My Nim/.playtest/lib/playtest.lua"), "---@");
    assert_contains(succeed("playtest diff trap.lua 'My Nim' --games 50"), "changed nothing");
    succeed("playtest verify a --rules 'My Nim'");
    assert_fails("playtest new 'My Nim' --from pig", 2, "already has a game.lua");
    assert_fails("playtest new x --from conect4", 2, "did you mean \"connect4\"?");
}

static void each_template_and_shipped_script_has_a_copy_that_works(void **state)
{
    (void)state;
    json_t *templates = pt_shipped_scripts(PT_TEMPLATES);
    json_t *games = pt_shipped_scripts("");
    size_t index;
    json_t *name;
    json_array_foreach (games, index, name)
        assert_contains(succeed(formatted("rm -rf mine && playtest new mine --from %s && "
                                          "playtest test mine",
                                          json_string_value(name))),
                        "call it mine,");
    json_array_foreach (templates, index, name)
        assert_contains(succeed(formatted("rm -rf mine && playtest new mine --from %s && "
                                          "playtest test mine && playtest run mine --games 2",
                                          json_string_value(name))),
                        "call it mine,");
    json_decref(games);
    json_decref(templates);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        script_test(a_run_replays_after_its_sources_are_gone),
        script_test(an_edited_source_is_named_by_its_file_and_line),
        script_test(a_source_is_the_same_however_it_was_saved),
        script_test(require_stays_in_the_game_s_folder),
        script_test(a_game_s_file_cannot_break_the_library),
        script_test(settings_keep_their_types_and_leave_the_code_alone),
        script_test(tune_keeps_to_the_declared_range),
        script_test(list_shows_a_script_s_settings_and_agents),
        script_test(a_copy_takes_its_folder_s_name_and_can_be_compared),
        script_test(each_template_and_shipped_script_has_a_copy_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
