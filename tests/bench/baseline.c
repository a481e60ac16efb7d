#include "tests/bench/baseline.h"

#include "engine/rng.h"

#include <time.h>

/* A board has a bit for each cell, column by column. A spare bit tops each column, so that no line
 * runs on into the next. */
enum { COLUMNS = 7, ROWS = 6, COLUMN_BITS = ROWS + 1 };

static inline uint64_t lines_of_four(uint64_t board, int direction)
{
    uint64_t twos = board & (board >> direction);
    return twos & (twos >> (2 * direction));
}

static inline bool has_won(uint64_t board)
{
    return (lines_of_four(board, 1) | lines_of_four(board, COLUMN_BITS - 1) |
            lines_of_four(board, COLUMN_BITS) | lines_of_four(board, COLUMN_BITS + 1)) != 0;
}

static inline void play_game(pt_rng *rng, baseline_result *result)
{
    uint64_t boards[2] = {0};
    uint8_t filled[COLUMNS] = {0};
    uint8_t playable[COLUMNS] = {0, 1, 2, 3, 4, 5, 6};
    uint32_t playable_count = COLUMNS;

    for (int move = 0; move < COLUMNS * ROWS; move++) {
        /* A bare loop does not pay to remove a bias of one in 600 million. */
        uint32_t choice = (uint32_t)((uint64_t)pt_rng_next(rng) * playable_count >> 32);
        int column = playable[choice];
        int player = move & 1;
        boards[player] |= UINT64_C(1) << (column * COLUMN_BITS + filled[column]++);
        result->decisions++;
        if (has_won(boards[player])) {
            result->first_player_wins += player == 0;
            return;
        }
        if (filled[column] == ROWS)
            playable[choice] = playable[--playable_count];
    }
}

baseline_result baseline_play(long games)
{
    baseline_result result = {0};
    pt_rng rng = pt_rng_seeded(1, 1);
    clock_t start = clock();
    for (long game = 0; game < games; game++)
        play_game(&rng, &result);
    result.cpu_seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    return result;
}
