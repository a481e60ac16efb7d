/* Which traces LuaJIT compiles differs in every process, and no game may hang on that. */
#include "tests/e2e/scripts/support.h"

/* Each run is long enough for the game's usual paths to be compiled. */
static void assert_logs_agree(const char *arguments)
{
    const char *run = formatted("playtest run %s --seed 3 --force", arguments);
    succeed(formatted("PLAYTEST_COMPILER=off %s --threads 1 --out interpreted", run));
    for (int threads = 1; threads <= 3; threads++) {
        succeed(formatted("%s --threads %d --out compiled", run, threads));
        succeed("cmp interpreted/games.jsonl compiled/games.jsonl");
        succeed("cmp interpreted/summary.json compiled/summary.json");
    }
}

static void durak_logs_the_same_games_compiled_or_not(void **state)
{
    (void)state;
    assert_logs_agree("durak --games 100 --agent thrifty --agent random");
    assert_logs_agree("durak --games 50 --players 4 --set transfer=show --agent random");
}

static void dominoes_logs_the_same_games_compiled_or_not(void **state)
{
    (void)state;
    assert_logs_agree("dominoes --games 100 --agent heavy --agent random");
}

static void the_board_templates_log_the_same_games_compiled_or_not(void **state)
{
    (void)state;
    assert_logs_agree("stacked-checkers --games 8 --agent lookahead --agent random");
    assert_logs_agree("minichess --games 16 --agent lookahead --agent random");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(durak_logs_the_same_games_compiled_or_not),
        scratch_test(dominoes_logs_the_same_games_compiled_or_not),
        scratch_test(the_board_templates_log_the_same_games_compiled_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
