#include "engine/connect4/connect4.h"
#include "engine/perft.h"
#include "tests/support/small_game.h"
#include "tests/support/testing.h"

#include <stdio.h>

/* A second implementation, which shares nothing with the bitboards. */

enum { COLUMNS = 7, ROWS = 6 };

typedef struct {
    int cells[COLUMNS][ROWS]; /* 0, or the seat from 1 */
    int heights[COLUMNS];
    int moves;
    int winner;
} grid;

static int run_length(const grid *board, int column, int row, int right, int up)
{
    int length = 0;
    for (int x = column + right, y = row + up; x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
         x += right, y += up, length++) {
        if (board->cells[x][y] != board->cells[column][row])
            break;
    }
    return length;
}

static grid grid_after(grid board, int column)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int row = board.heights[column]++;
    board.cells[column][row] = 1 + board.moves++ % 2;
    for (int i = 0; i < 4; i++) {
        int right = directions[i][0];
        int up = directions[i][1];
        int ahead = run_length(&board, column, row, right, up);
        if (ahead + run_length(&board, column, row, -right, -up) >= 3)
            board.winner = board.cells[column][row];
    }
    return board;
}

static bool is_open(const grid *board, int column)
{
    return !board->winner && board->heights[column] < ROWS;
}

static uint64_t grid_perft(const grid *board, int depth)
{
    uint64_t count = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (is_open(board, column) && depth > 1) {
            grid next = grid_after(*board, column);
            count += grid_perft(&next, depth - 1);
        } else {
            count += is_open(board, column);
        }
    }
    return count;
}

static small_game open_after(const char *moves)
{
    char pack[100];
    snprintf(pack, sizeof pack, "{'moves': '%s'}", moves);
    return small_game_open(&pt_connect4, pack, 2);
}

static uint64_t perft(const small_game *game, int depth)
{
    pt_error error = {0};
    uint64_t count = 0;
    pt_perft(game->context, game->state, depth, &count, &error);
    assert_no_error(&error);
    return count;
}

/* Nothing can stop a move before the seventh, and then only in the 7 games that fill a column. */
static void perft_follows_from_reasoning(void **unused)
{
    (void)unused;
    small_game game = open_after("");
    uint64_t power = 1;
    for (int depth = 0; depth <= 6; depth++, power *= 7)
        assert_int_equal(perft(&game, depth), power);
    assert_int_equal(perft(&game, 7), power - 7);
    small_game_close(&game);
}

static void perft_agrees_with_the_grid(void **unused)
{
    (void)unused;
    static const struct {
        const char *moves;
        int depth;
    } cases[] = {{"", 8}, {"4453", 7}, {"444444333", 6}, {"111111222222333333544444455555", 12}};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        grid board = {0};
        for (const char *move = cases[i].moves; *move; move++)
            board = grid_after(board, *move - '1');
        small_game game = open_after(cases[i].moves);
        assert_int_equal(perft(&game, cases[i].depth), grid_perft(&board, cases[i].depth));
        small_game_close(&game);
    }
}

static bool can_win_at_once(const grid *board)
{
    bool wins = false;
    for (int column = 0; column < COLUMNS; column++)
        wins |= is_open(board, column) && grid_after(*board, column).winner;
    return wins;
}

/* Plays one random game on both boards, and returns the grid. */
static grid play_both(const small_game *game, pt_rng *rng)
{
    grid board = {0};
    pt_start(game->context, game->state, game->chance, NULL);
    while (pt_who(game->state) != PT_OVER) {
        pt_action actions[COLUMNS];
        int count = pt_actions(game->context, game->state, actions);
        assert_int_equal(count, grid_perft(&board, 1));
        assert_int_equal(pt_who(game->state), board.moves % 2);
        double standings[2];
        pt_evaluate(game->context, game->state, standings);
        assert_int_equal(standings[board.moves % 2] > 0.98, can_win_at_once(&board));

        pt_action action = actions[pt_rng_below(rng, (uint32_t)count)];
        assert_true(is_open(&board, (int)action));
        board = grid_after(board, (int)action);
        pt_apply(game->context, game->state, action, game->chance, NULL);
    }
    return board;
}

static void random_games_and_wins_in_one_agree_with_the_grid(void **unused)
{
    (void)unused;
    small_game game = open_after("");
    pt_rng rng = pt_rng_seeded(1, 1);
    int draws = 0;
    for (int i = 0; i < 4000; i++) {
        grid board = play_both(&game, &rng);
        pt_outcome outcome = pt_outcome_of(game.context, game.state);
        assert_int_equal(grid_perft(&board, 1), 0);
        assert_int_equal(pt_turn(game.state), board.moves);
        assert_int_equal(outcome.wins[0], board.winner == 1 ? PT_WIN : 0);
        assert_int_equal(outcome.wins[1], board.winner == 2 ? PT_WIN : 0);
        draws += !board.winner;
    }
    assert_true(draws > 0);
    small_game_close(&game);
}

static double first_seat_standing(const char *moves)
{
    small_game game = open_after(moves);
    double standings[2];
    pt_evaluate(game.context, game.state, standings);
    small_game_close(&game);
    return standings[0];
}

static void evaluation_likes_the_centre_and_sees_a_double_threat(void **unused)
{
    (void)unused;
    assert_true(first_seat_standing("") == 0.5);
    assert_true(first_seat_standing("41") > 0.5);
    assert_true(first_seat_standing("14") < 0.5);
    assert_true(first_seat_standing("4453") == first_seat_standing("4435"));
    assert_true(first_seat_standing("33445") > 0.98);
}

static void a_seat_observes_the_board_top_row_first(void **unused)
{
    (void)unused;
    small_game game = open_after("4453");
    assert_observes(&game, 1,
                    "{'you': 'o', 'board': ['.......', '.......', '.......', '.......',"
                    " '...o...', '..oxx..']}");
    small_game_close(&game);
}

static void impossible_boards_do_not_load(void **unused)
{
    (void)unused;
    static const char *const cases[][4] = {
        {"x......", ".......", "", "a disc floats above an empty cell"},
        {".......", "xx.....", "", "x must have as many discs as o, or one more"},
        {"ooo....", "xxxx..o", "", "a disc was dropped after x had won"},
        {".......", "x?.....", "board.6",
         "expected 7 cells, each \"x\", \"o\" or \".\", found the text \"x?.....\""},
    };
    small_game game = open_after("");
    for (int i = 0; i < PT_COUNT(cases); i++) {
        char saved[100];
        snprintf(saved, sizeof saved,
                 "{'board': ['.......', '.......', '.......', '.......', '%s', '%s']}", cases[i][0],
                 cases[i][1]);
        pt_error error = small_game_load(&game, saved);
        assert_refused(&error, cases[i][2], cases[i][3]);
    }
    small_game_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_follows_from_reasoning),
        cmocka_unit_test(perft_agrees_with_the_grid),
        cmocka_unit_test(random_games_and_wins_in_one_agree_with_the_grid),
        cmocka_unit_test(evaluation_likes_the_centre_and_sees_a_double_threat),
        cmocka_unit_test(a_seat_observes_the_board_top_row_first),
        cmocka_unit_test(impossible_boards_do_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
