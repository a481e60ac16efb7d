/* What `check` finds in scripts that keep something outside their state. */
#include "tests/e2e/bots/support.h"
#include "tests/e2e/scripts/support.h"

#define CHECK "playtest check --threads 1 --seed 1 --games 12 "
#define BLUFF CHECK "\"$PROJECT/tests/e2e/scripts/bluff.lua\""

static void a_secret_in_a_local_is_found_where_it_changes_what_follows(void **state)
{
    (void)state;
    assert_contains(succeed(BLUFF), "Passed");
    for (const char *const *kept = PT_WORDS("choice", "hand", "draw", "die"); *kept; kept++) {
        shell_result ran = shell(formatted(BLUFF " --set keeps=%s", *kept));
        assert_contains(ran.out, "secrets: the rest of this turn depends on a secret that a local");
        assert_contains(shell(line_after(ran.out, "run:")).out, "a secret that a local keeps");
        assert_int_equal(ran.status, 1);
    }
}

static void what_is_remembered_outside_the_state_is_found(void **state)
{
    (void)state;
    const char *const *places = PT_WORDS("calls", "memo.calls", "self.settings.group.calls");
    for (; *places; places++) {
        write_text("g.lua",
                   formatted("local pt = require('playtest')\n"
                             "local Game = pt.game{name = 'g', settings = {group = {calls = 0}}}\n"
                             "local calls, memo = 0, {calls = 0}\n"
                             "function Game:actions(s, add) add(1) end\n"
                             "function Game:apply(s) %s = %s + 1 pt.finish(%s %% 2 + 1) end\n"
                             "return Game\n",
                             *places, *places, *places));
        shell_result ran = shell(CHECK "g.lua");
        assert_contains(ran.out, "determinism: ");
        assert_contains(ran.out, "look for a value kept outside s");
        assert_int_equal(ran.status, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        script_test(a_secret_in_a_local_is_found_where_it_changes_what_follows),
        script_test(what_is_remembered_outside_the_state_is_found),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
