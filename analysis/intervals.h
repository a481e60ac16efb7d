/* Estimates with 95% intervals, for which the game and never the seat is the independent unit. */
#ifndef PT_ANALYSIS_INTERVALS_H
#define PT_ANALYSIS_INTERVALS_H

#include "engine/base.h"

#include <math.h>

/* Holds sums of squares exactly, however long the run. */
__extension__ typedef __int128 pt_wide;

/* Enough to estimate a mean per seat. Each game adds the total of the seats of interest, and how
 * many those were. */
typedef struct {
    uint64_t games;
    uint64_t seats;
    uint64_t seats_squared;
    pt_wide total;
    pt_wide total_squared;
    pt_wide total_by_seats;
} pt_sums;

static inline void pt_sums_add(pt_sums *sums, int seats, int64_t total)
{
    sums->games++;
    sums->seats += (uint64_t)seats;
    sums->seats_squared += (uint64_t)(seats * seats);
    sums->total += total;
    sums->total_squared += (pt_wide)total * total;
    sums->total_by_seats += (pt_wide)(total * seats);
}

void pt_sums_merge(pt_sums *into, const pt_sums *from);

/* Games that share their luck are not independent. These are their sums as if they were one game.
 */
pt_sums pt_sums_as_one(const pt_sums *sums);

/* What the games are too few to give is NaN. */
typedef struct {
    double value;
    double low, high;
} pt_estimate;

#define PT_UNKNOWN ((pt_estimate){NAN, NAN, NAN})

static inline double pt_within_unit(double rate)
{
    return fmin(fmax(rate, 0), 1);
}

/* Wilson's interval at `z` standard errors, for a rate seen in some independent trials. */
pt_estimate pt_wilson(double rate, double trials, double z);

/* The same for a rate whose variance is known by other means. The trials still pull it towards one
 * half, and give it some width when they are few. */
pt_estimate pt_wilson_with(double rate, double variance, double trials, double z);

/* How a figure varies between independent lots of games: the sum of the squares of what each lot
 * adds to its error. It takes PT_LEAST_LOTS. */
enum { PT_LEAST_LOTS = 3 };
typedef struct {
    double squares;
    int lots;
} pt_lot_spread;

static inline double pt_lots_variance(pt_lot_spread spread)
{
    return spread.squares * spread.lots / (spread.lots - 1);
}

/* Wilson's interval on that variance and Student's t. The rate is kept within 0 and 1. */
pt_estimate pt_estimate_by_lots(double rate, pt_lot_spread spread, double trials);

/* The games count as `trials` independent ones. */
pt_estimate pt_estimate_share(uint64_t count, uint64_t games, uint64_t trials);

/* From totals in units of PT_WIN. With `one_win`, no game hands out more than one win in all, so
 * the interval of what always holds k seats ends at 1 / k or below. */
pt_estimate pt_estimate_win_rate(const pt_sums *wins, bool one_win);

/* Student's interval on the cluster-robust variance. It takes two games. */
pt_estimate pt_estimate_mean(const pt_sums *sums);

#endif
