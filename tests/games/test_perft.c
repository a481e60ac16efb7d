/* Move counts from outside the project: the Chess Programming Wiki's "Perft Results", and Aart
 * Bik's for English draughts. */
#include "tests/e2e/shell.h"

#define CHESS "playtest perft chess --set draws=false "
#define TOTAL " | tail -n 1"

static void chess_from_the_start(void **state)
{
    (void)state;
    assert_string_equal(succeed(CHESS "--depth 4" TOTAL), "197281\n");
}

static void chess_with_castling_and_pins(void **state)
{
    (void)state;
    assert_string_equal(
        succeed(CHESS "--depth 3 --set 'fen=r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/"
                      "R3K2R w KQkq - 0 1'" TOTAL),
        "97862\n");
}

static void chess_with_checks_by_en_passant(void **state)
{
    (void)state;
    assert_string_equal(
        succeed(CHESS "--depth 5 --set 'fen=8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'" TOTAL),
        "674624\n");
}

static void checkers_from_the_start(void **state)
{
    (void)state;
    assert_string_equal(succeed("for depth in 1 2 3 4 5 6 7; do "
                                "playtest perft checkers --depth $depth" TOTAL "; done"),
                        "7\n49\n302\n1469\n7361\n36768\n179740\n");
}

static void stacks_of_one_are_checkers(void **state)
{
    (void)state;
    assert_string_equal(succeed("playtest perft stacked-checkers --set height=1 --depth 7" TOTAL),
                        "179740\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(chess_from_the_start),
        scratch_test(chess_with_castling_and_pins),
        scratch_test(chess_with_checks_by_en_passant),
        scratch_test(checkers_from_the_start),
        scratch_test(stacks_of_one_are_checkers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
