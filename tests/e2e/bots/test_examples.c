#include "tests/e2e/bots/support.h"

/* Holds that all games finish and that the bot is repeatable, and returns its win rate. */
static double win_rate_in(const char *command, int games)
{
    shell_result run = shell(command);
    assert_int_equal(run.status, 0);
    assert_null(strstr(run.err, "repeatable"));
    assert_int_equal(games_ending("finished"), games);
    json_t *agents = value_at(parse_strict(read_text("r/summary.json")), "agents");
    return json_number_value(value_at(json_array_get(agents, 0), "win_rate"));
}

static void the_random_bot_plays_talisman_alike_in_each_run(void **state)
{
    (void)state;
    succeed("playtest run talisman --games 1 --seed 1 --max-turns 20 --out r --agent"
            " 'exec:python3 \"$PROJECT/examples/random_bot.py\"' --agent heuristic 2>said");
    assert_int_equal(games_ending("turn_limit"), 1);
    assert_null(strstr(read_text("said"), "repeatable"));
}

static void the_search_bot_finds_a_win(void **state)
{
    (void)state;
    /* Any column but 6 lets the rival complete column 2. */
    double rate =
        win_rate_in("playtest run connect4 --games 1 --seed 1 --out r --set moves=626262 --agent"
                    " 'exec:python3 \"$PROJECT/examples/search_bot.py\" 2 1' --agent greedy",
                    1);
    assert_true(rate == 1);
    assert_json_is(value_at(parse_strict(read_text("r/games.jsonl")), "decisions"), "1");
}

static void the_plugin_beats_random_at_any_thread_count(void **state)
{
    (void)state;
    succeed("${CC:-cc} -std=c99 -Wall -Wextra -Werror -shared -fPIC -I\"$PROJECT/include\""
            " \"$PROJECT/examples/rollout_plugin.c\" -o p.so");
#define MATCH "connect4 --games 40 --seed 1 --agent plugin:p.so:samples=10 --agent random"
    /* An even match reaches 32 of 40 once in 10,000. */
    assert_true(win_rate_in("playtest run " MATCH " --out r --threads 3", 40) >= 0.8);
    succeed("playtest run " MATCH " --out one --threads 1 && cmp one/games.jsonl r/games.jsonl");
    assert_true(win_rate_in("playtest compare " MATCH " --out r --force", 40) > 0.5);
    assert_fails("playtest run pig --agent plugin:p.so:samples=0", 2, "its one option is samples");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_random_bot_plays_talisman_alike_in_each_run),
        scratch_test(the_search_bot_finds_a_win),
        scratch_test(the_plugin_beats_random_at_any_thread_count),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
