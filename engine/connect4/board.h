/* Connect Four's board as sets of cells. Each column has a byte, with its bottom cell in the lowest
 * bit. The two spare bits of a byte stay empty, so no line runs on into the next column. */
#ifndef PT_ENGINE_CONNECT4_BOARD_H
#define PT_ENGINE_CONNECT4_BOARD_H

#include "engine/base.h"

typedef uint64_t c4_cells;

enum { C4_COLUMNS = 7, C4_ROWS = 6 };

/* The shifts that lead from a cell to its neighbour. */
enum { C4_UP = 1, C4_RIGHT = 8, C4_RISING = C4_RIGHT + C4_UP, C4_FALLING = C4_RIGHT - C4_UP };

#define C4_BOTTOM_ROW UINT64_C(0x01010101010101)
#define C4_TOP_ROW (C4_BOTTOM_ROW << (C4_ROWS - 1))
#define C4_FIRST_COLUMN UINT64_C(0x3f)
#define C4_BOARD (C4_BOTTOM_ROW * C4_FIRST_COLUMN)

static inline c4_cells c4_cell(int column, int row)
{
    return UINT64_C(1) << (column * C4_RIGHT + row);
}

static inline c4_cells c4_column(int column)
{
    return C4_FIRST_COLUMN << (column * C4_RIGHT);
}

/* The lowest empty cell of each column that has one: the carry runs up through the discs. */
static inline c4_cells c4_playable(c4_cells filled)
{
    return (filled + C4_BOTTOM_ROW) & C4_BOARD;
}

/* The first cell of each line of four in one direction. */
static inline c4_cells c4_fours_along(c4_cells discs, int step)
{
    c4_cells pairs = discs & discs >> step;
    return pairs & pairs >> 2 * step;
}

static inline bool c4_has_four(c4_cells discs)
{
    return (c4_fours_along(discs, C4_UP) | c4_fours_along(discs, C4_RIGHT) |
            c4_fours_along(discs, C4_RISING) | c4_fours_along(discs, C4_FALLING)) != 0;
}

int c4_count(c4_cells cells);

/* The first seat's standing, strictly between 0 and 1, in a game that is not over. */
double c4_first_seat_standing(const c4_cells discs[2], int mover);

#endif
