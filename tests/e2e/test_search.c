/* The search agents through the whole program. */
#include "tests/e2e/shell.h"

#include <signal.h>

static void a_refusal_gives_its_reason_and_makes_no_folder(void **state)
{
    (void)state;
    assert_fails("playtest run talisman --agent alphabeta", 2, "which has chance and secrets");
    assert_fails("playtest run pig --agent alphabeta", 2, "which has chance;");
    assert_fails("playtest run pig --players 3 --agent mcts:rollout=optimal", 2,
                 "the rollout agent of mcts: optimal plays only");
    assert_fails("playtest run connect4 --agent mcts:rollout=heuristic", 2, "unknown rollout");
    assert_fails("playtest run talisman --agent mcts:heuristic", 2, "\"rollout=heuristic\"");
    succeed("test ! -e results");
}

static void list_shows_the_defaults_of_each_game(void **state)
{
    (void)state;
    const char *list = succeed("playtest list talisman && playtest list kuhn");
    assert_non_null(strstr(list, "rollout=heuristic  (heuristic, random or greedy)"));
    assert_non_null(strstr(list, "rollout=random  (random or greedy)"));
    assert_non_null(strstr(list, "aim=points  (wins or points)"));
}

static void searches_are_the_same_on_any_number_of_threads(void **state)
{
    (void)state;
    succeed("both() { playtest run \"$@\" --seed 1 --force --threads 1 --out a && "
            "playtest run \"$@\" --seed 1 --force --threads 3 --out b && "
            "cmp a/games.jsonl b/games.jsonl; }; "
            "both connect4 --games 24 --agent mcts:iterations=50 --agent alphabeta:nodes=200 && "
            "both talisman --games 6 --players 2 --agent mcts:iterations=8,depth=2");
}

/* Each first decision would take far longer than the shell waits. */
static void an_interrupt_ends_a_long_search(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "run talisman --agent mcts:iterations=10M,depth=0,rollout=greedy --seed 1 --out cut",
        "run connect4 --agent alphabeta:depth=42 --seed 1 --out cut",
        "compare connect4 --agent alphabeta:depth=42 --agent random --opening-moves 0 --out cut",
    };
    for (int i = 0; i < PT_COUNT(commands); i++) {
        pid_t process = start_playtest(commands[i]);
        succeed("until test -e cut/run.json; do sleep 0.01; done; sleep 0.2");
        kill(process, SIGINT);
        assert_int_equal(wait_for(process).status, 130);
        succeed("test ! -s cut/games.jsonl && rm -rf cut");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_refusal_gives_its_reason_and_makes_no_folder),
        scratch_test(list_shows_the_defaults_of_each_game),
        scratch_test(searches_are_the_same_on_any_number_of_threads),
        scratch_test(an_interrupt_ends_a_long_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
