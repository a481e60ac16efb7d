/* `check` and `test` refuse the length of a state's list with holes, and nothing else about holes.
 */
#include "tests/e2e/shell.h"

/* `use` is on line 5. */
static void write_game(const char *use)
{
    pt_text source = {0};
    pt_text_printf(&source,
                   "#!/usr/bin/env playtest\n"
                   "local pt = require('playtest') local Game = pt.game{name = 'gaps'}\n"
                   "function Game:setup(s) s.row = {cells = {1, 2, 3, 4}} end\n"
                   "function Game:apply(s) local list = s.row.cells list[2] = nil\n"
                   "%s\n"
                   "pt.finish(1) end\n"
                   "function Game:actions(s, add) add('go') add('wait') end return Game\n",
                   use);
    write_text("gaps.lua", keep_text(&source));
}

static void each_use_of_the_length_names_the_list(void **unused)
{
    (void)unused;
    const char *const *use =
        PT_WORDS("s.size = 1+#s.row.cells", "table.insert(list, 5)", "table.remove(list)",
                 "table.concat(list)", "table.sort(list)", "unpack(list)", "table.unpack(list, 1)");
    for (; *use; use++) {
        write_game(*use);
        shell_result ran = shell("playtest check gaps.lua --games 1 --seed 1 --out found.json");
        assert_int_equal(ran.status, 1);
        assert_contains(ran.out, "gaps.lua:5");
        assert_contains(ran.out, "s.row.cells has nil at 2 and an item at 4");
        ran = shell("playtest test found.json && exit 9; rm found.json");
        assert_contains(ran.out, "s.row.cells has nil at 2");
    }
}

static void so_does_choosing_from_it(void **unused)
{
    (void)unused;
    write_text("gaps.lua",
               "local pt = require('playtest') local Game = pt.game{name = 'gaps'}\n"
               "function Game:setup(s) s.left = {1, 2, 3} s.left[2] = nil end\n"
               "function Game:turn(s) pt.choose(1, s.left) pt.finish() end return Game");
    shell_result ran = shell("playtest check gaps.lua --games 1 --seed 1");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, "s.left has nil at 2 and an item at 3");
}

static void sound_scripts_mean_what_they_did(void **unused)
{
    (void)unused;
    write_game("for _ in pairs(list) do end for _ in ipairs(list) do end unpack(list, 1, 4)\n"
               "assert(table.concat(list, '', 3, 4) == '34') list[2] = false\n"
               "assert(-#list == -4 and 2^#list == 16 and #list-1 == 3 and #list..'' == '4')\n"
               "assert(#'#' == 1 and #\"\\\"#\\\\\" == 3 and #[=[]]#]=] == 3) -- it's #\n"
               "--[[ ' #\n ]] assert(#{list[#list]} == 1 and not#list == false)");
    succeed("playtest check gaps.lua --games 2 --seed 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_use_of_the_length_names_the_list),
        scratch_test(so_does_choosing_from_it),
        scratch_test(sound_scripts_mean_what_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
