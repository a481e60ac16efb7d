/* Talisman's evaluation, which the search agents lean on, against the games that follow. */
#include "tests/agents/seated.h"
#include "tests/support/testing.h"

#include <math.h>

enum { GAMES = 800, SEATS = 4, TURN = 60 };

/* The weights were fitted on another seed. If the pack has changed so much that this fails, fit
 * them again: see docs/development.md. */
static void the_leader_wins_about_as_often_as_its_standing_says(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "talisman", NULL,
                PT_WORDS("heuristic", "heuristic", "heuristic", "heuristic"));
    pt_table *table = game.table;
    int judged = 0;
    int wins = 0;
    double expected = 0;
    for (uint64_t number = 1; number <= GAMES; number++) {
        pt_table_start(table, number, number);
        while (pt_turn(table->state) < TURN && pt_table_step(table))
            continue;
        if (pt_who(table->state) == PT_OVER)
            continue;
        double standings[SEATS];
        pt_evaluate(table->context, table->state, standings);
        int leader = 0;
        for (int seat = 1; seat < SEATS; seat++)
            leader = standings[seat] > standings[leader] ? seat : leader;
        pt_table_play(table, NULL);
        judged++;
        expected += standings[leader];
        wins += table->result.outcome.wins[leader] == PT_WIN;
    }
    double margin = 4 * sqrt(judged / 4.0); /* four standard errors at most */
    assert_true(fabs(wins - expected) < margin);
    assert_true(wins > (double)judged / SEATS + margin);
    seated_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_leader_wins_about_as_often_as_its_standing_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
