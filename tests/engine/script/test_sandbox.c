#include "tests/engine/script/scripted.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void nothing_reaches_the_world_or_the_compiler(void **unused)
{
    (void)unused;
    const char *const *names =
        PT_WORDS("io", "os", "ffi", "debug", "jit", "package", "load", "loadstring", "loadfile",
                 "dofile", "getfenv", "setfenv", "newproxy", "collectgarbage", "gcinfo", "pcall",
                 "xpcall", "coroutine", "rawset", "_G");
    for (; *names; names++) {
        char source[300];
        snprintf(source, sizeof source, SETUP("local it = %s"), *names);
        assert_script_fails(source, "is not available to a game's script");
    }
    assert_script_fails(SETUP("string.dump(print)"), "unknown function of string \"dump\"");
    assert_script_fails(SETUP("math.randomseed(1)"), "unknown function of math");
    assert_script_runs(SETUP("assert(('').dump == nil and getmetatable('') == nil)"));
    assert_script_runs(SETUP("assert(not getmetatable(math) and not getmetatable(pt))"));
    assert_script_fails("\033LJ\002", "game.lua: this is bytecode");
}

static void require_takes_only_plain_names_and_asks_the_finder(void **unused)
{
    (void)unused;
    assert_script_fails("require('ffi')", "game.lua:1: there is no ffi.lua");
    assert_script_fails("require('bridge')", "there is no bridge.lua");
    assert_script_fails("require('../up')", "joined by dots");
    assert_script_fails("require('a..b')", "joined by dots");
    assert_script_fails(SETUP("require('late')"), "require belongs at the top level");
    script_plan plan = {"require('a')", PT_WORDS("a.lua", "require('b')", "b.lua", "require('a')"),
                        NULL, 0, 0};
    assert_contains(script_failure(plan), "b.lua:1: a.lua is required while it is still being");
}

static void nothing_outside_the_state_can_be_set_in_play(void **unused)
{
    (void)unused;
    assert_script_fails("total = 0", "game.lua:1: \"total\" would be a global");
    assert_script_fails(SETUP("pairs = nil"), "\"pairs\" would be a global");
    assert_script_fails(SETUP("s.x = ipars"), "did you mean \"ipairs\"?");
    assert_script_fails(SETUP("math.pi = 3"), "math is read-only");
    assert_script_fails(SETUP("pt.roll = nil"), "playtest is read-only");
    assert_script_fails(SETUP("self.players = 3"), "self is read-only in play: keep \"players\"");
    assert_script_fails(SETUP("Game.seen = 1"), "game.lua is read-only in play");
    script_plan plan = {
        .source = "local m = require('m')" SETUP("m.calls = m.calls + m.step()"),
        .files = PT_WORDS("m.lua", "return {calls = 0, step = function() return 1 end}"),
    };
    assert_contains(script_failure(plan), "m.lua is read-only in play: keep \"calls\"");
}

static void a_module_can_still_be_a_class(void **unused)
{
    (void)unused;
    script_plan plan = {
        .source = "local Dog = require('dog')" SETUP(
            "local dog = Dog() dog.age = 2 assert(dog:legs() == 4 and getmetatable(dog) == Dog)"
            "assert(next(Dog) == '__index')"),
        .files = PT_WORDS("dog.lua", "local Dog = {} Dog.__index = Dog return setmetatable(Dog, {"
                                     "__index = {legs = function() return 4 end},"
                                     "__call = function() return setmetatable({}, Dog) end})"),
    };
    assert_string_equal(script_failure(plan), "");
}

static void keys_come_in_a_fixed_order(void **unused)
{
    (void)unused;
    assert_script_runs(
        SETUP("local t = {b = 1, a = 1, [10] = 1, [2] = 1, [true] = 1, [false] = 1, [-1.5] = 1}"
              "for _, step in ipairs{pairs(t), next} do local keys = {}"
              "  for key in step, t do keys[#keys + 1] = tostring(key) end"
              "  assert(table.concat(keys, ' ') == '-1.5 2 10 a b false true') end"));
    assert_script_runs(SETUP("local t = {1, 2, 3} for key in pairs(t) do"
                             " assert(key ~= 2) t[2] = nil end assert(next({}) == nil)"));
    assert_script_fails(SETUP("for _ in pairs{[{}] = 1} do end"), "has no fixed order");
    assert_script_fails(SETUP("next{[print] = 1}"), "has no fixed order");
}

static void sorting_is_stable(void **unused)
{
    (void)unused;
    assert_script_runs(
        SETUP("for size = 0, 70 do local t = {}"
              "  for i = 1, size do t[i] = {key = math.random(4), at = i} end"
              "  table.sort(t, function(a, b) return a.key < b.key end) assert(#t == size)"
              "  for i = 2, size do local a, b = t[i - 1], t[i]"
              "    assert(a.key < b.key or a.key == b.key and a.at < b.at) end end"));
}

static void addresses_and_the_collector_stay_out_of_sight(void **unused)
{
    (void)unused;
    assert_script_runs(SETUP("assert(tostring({}) == 'table' and tostring(print) == 'function')"
                             "assert(('%s %d%%p'):format({}, 1) == 'table 1%p')"));
    assert_script_fails(SETUP("string.format('%p', {})"), "%p is not allowed");
    assert_script_fails(SETUP("local x = ('%-20p'):format('a')"), "%p is not allowed");
    assert_script_fails(SETUP("setmetatable({}, {__mode = 'k'})"), "__mode and __gc");
    assert_script_fails(SETUP("local it = setmetatable({}, {__tostring = function() return {} end})"
                              " s.text = ('%s'):format(it)"),
                        "__tostring must return a string");
    assert_script_fails(SETUP("error({})"), "game.lua:1: error: a table");
}

static double computed(scripted *game, const char *path)
{
    return strtod(scripted_get(game, game->state, path), NULL);
}

static void exp_log_and_pow_agree_with_libm(void **unused)
{
    (void)unused;
    scripted game = scripted_game(
        SETUP("s.exp, s.log, s.pow = {}, {}, {} for i = 1, 40 do local x = i * i / 7"
              " s.exp[i], s.log[i], s.pow[i] = math.exp(x - 100), math.log(x), math.pow(x, 1.5) end"
              " assert(math.pow(3, 20) == 3486784401 and math.pow(2, -2) == 0.25)"
              " assert(math.exp(0) == 1 and math.log(1) == 0 and math.exp(-1e9) == 0)"
              " assert(math.log(8, 2) == 3 and math.log(1000, 10) == 3)"));
    for (int i = 1; i <= 40; i++) {
        double x = i * i / 7.0;
        double expected[] = {exp(x - 100), log(x), pow(x, 1.5)};
        for (int f = 0; f < 3; f++) {
            char path[20];
            snprintf(path, sizeof path, "%s.%d", PT_WORDS("exp", "log", "pow")[f], i);
            assert_true(fabs(computed(&game, path) / expected[f] - 1) < 1e-14);
        }
    }
    scripted_close(&game);
}

static void memory_is_capped(void **unused)
{
    (void)unused;
    const char *source = SETUP("local t = {}\n for i = 1, 1e6 do t[i] = ('x'):rep(2^26 + i) end");
    assert_script_fails(source, "the script needs more than 256 MiB");
    const char *const *hungry =
        PT_WORDS(SETUP("local text = 'x'\n\n for _ = 1, 40 do text = text .. text end"),
                 SETUP("local text = 'x'\n\n text = text:rep(1e9)"),
                 GAME("", "function Game:turn() local text = 'x'\n\n text = text:rep(1e9) end"));
    for (; *hungry; hungry++) {
        script_plan plan = {.source = *hungry, .budget = PT_SCRIPT_BUDGET};
        assert_contains(script_failure(plan), "game.lua:3: the script needs more than 256 MiB");
    }
}

static void only_play_may_use_chance(void **unused)
{
    (void)unused;
#define READER(methods)                                                                     \
    GAME("", "function Game:actions(s, add) add(1) end function Game:apply(s) pt.finish() " \
             "end " methods)
    assert_script_runs(READER("function Game:apply(s) pt.finish(math.random(2)) end"));
    assert_script_fails(READER("function Game:actions(s, add) add(math.random(2)) end"),
                        "math.random is not allowed in actions");
    assert_script_fails(READER("function Game:evaluate(s) return math.random() end"),
                        "math.random is not allowed in evaluate");
    assert_script_fails(READER("function Game:prepare() pt.roll(6) end"), "not allowed in prepare");
    assert_script_fails(READER("pt.roll(6)"), "not allowed in the top level");
    assert_script_fails(READER("Game.chance = false function Game:setup() pt.roll(6) end"),
                        "this game says chance = false");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_reaches_the_world_or_the_compiler),
        cmocka_unit_test(require_takes_only_plain_names_and_asks_the_finder),
        cmocka_unit_test(nothing_outside_the_state_can_be_set_in_play),
        cmocka_unit_test(a_module_can_still_be_a_class),
        cmocka_unit_test(keys_come_in_a_fixed_order),
        cmocka_unit_test(sorting_is_stable),
        cmocka_unit_test(addresses_and_the_collector_stay_out_of_sight),
        cmocka_unit_test(exp_log_and_pow_agree_with_libm),
        cmocka_unit_test(memory_is_capped),
        cmocka_unit_test(only_play_may_use_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
