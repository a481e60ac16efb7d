#include "engine/connect4/board.h"

#include <stdlib.h>

/* Points of the evaluation. A lead of EVEN_ODDS_SCALE makes a standing of 3/4. */
enum { THREAT = 12, THREAT_ON_OWN_ROW = 24, EVEN_ODDS_SCALE = 80, DECISIVE = 4000 };

int c4_count(c4_cells cells)
{
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

static c4_cells gaps_along(c4_cells discs, int step)
{
    c4_cells two_behind = discs << step & discs << 2 * step;
    c4_cells two_ahead = discs >> step & discs >> 2 * step;
    return (two_behind & (discs << 3 * step | discs >> step)) |
           (two_ahead & (discs >> 3 * step | discs << step));
}

/* The empty cells that would give `discs` a line of four. */
static c4_cells threats_of(c4_cells discs, c4_cells filled)
{
    c4_cells gaps = gaps_along(discs, C4_UP) | gaps_along(discs, C4_RIGHT) |
                    gaps_along(discs, C4_RISING) | gaps_along(discs, C4_FALLING);
    return gaps & C4_BOARD & ~filled;
}

/* A disc is worth a point for each line of four that passes through its cell. */
static int placement_points(c4_cells discs)
{
    static const uint8_t lines_through[C4_COLUMNS][C4_ROWS] = {
        {3, 4, 5, 5, 4, 3},   {4, 6, 8, 8, 6, 4}, {5, 8, 11, 11, 8, 5}, {7, 10, 13, 13, 10, 7},
        {5, 8, 11, 11, 8, 5}, {4, 6, 8, 8, 6, 4}, {3, 4, 5, 5, 4, 3},
    };
    int points = 0;
    for (; discs; discs &= discs - 1) {
        int cell = __builtin_ctzll(discs);
        points += lines_through[cell / C4_RIGHT][cell % C4_RIGHT];
    }
    return points;
}

/* As the board fills, the first seat gets rows 1, 3 and 5 and the second seat the others, so a
 * threat on a seat's own rows tends to decide the game. */
static int threat_points(c4_cells threats, int seat)
{
    c4_cells own_rows = C4_BOTTOM_ROW * 0x15 << seat;
    return THREAT * c4_count(threats) + THREAT_ON_OWN_ROW * c4_count(threats & own_rows);
}

static int movers_lead(const c4_cells discs[2], int mover)
{
    int rival = 1 - mover;
    c4_cells filled = discs[0] | discs[1];
    c4_cells own_threats = threats_of(discs[mover], filled);
    c4_cells rival_threats = threats_of(discs[rival], filled);
    if (own_threats & c4_playable(filled))
        return DECISIVE;
    c4_cells to_block = rival_threats & c4_playable(filled);
    if (c4_count(to_block) > 1 || (to_block << C4_UP & rival_threats))
        return -DECISIVE;
    return placement_points(discs[mover]) + threat_points(own_threats, mover) -
           placement_points(discs[rival]) - threat_points(rival_threats, rival);
}

double c4_first_seat_standing(const c4_cells discs[2], int mover)
{
    int lead = mover == 0 ? movers_lead(discs, 0) : -movers_lead(discs, 1);
    return 0.5 + 0.5 * lead / (abs(lead) + EVEN_ODDS_SCALE);
}
