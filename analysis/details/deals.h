/* Ways to keep the games of one deal together, since only deals are independent. */
#ifndef PT_ANALYSIS_DETAILS_DEALS_H
#define PT_ANALYSIS_DETAILS_DEALS_H

#include "analysis/intervals.h"
#include "analysis/transfer.h"

/* Sums that take a deal piece by piece, and count it as one game. A deal's pieces come in a row. */
typedef struct {
    pt_sums sums;
    uint64_t deal; /* the latest, of which the rest holds what has come so far */
    int64_t seats;
    int64_t total;
} pt_deal_sums;

static inline void pt_deal_sums_add(pt_deal_sums *running, uint64_t deal, int seats, int64_t total)
{
    pt_sums *sums = &running->sums;
    if (running->deal != deal) {
        running->deal = deal;
        running->seats = running->total = 0;
        sums->games++;
    }
    sums->seats += (uint64_t)seats;
    sums->seats_squared += (uint64_t)((2 * running->seats + seats) * seats);
    sums->total += total;
    sums->total_squared += (pt_wide)(2 * running->total + total) * total;
    sums->total_by_seats += running->total * seats + total * (running->seats + seats);
    running->seats += seats;
    running->total += total;
}

/* A model's residuals are known only once it is fitted. So its sums are kept apart for some lots of
 * deals, deal d going to lot d modulo their number, and the spread between lots gives the variance.
 */
enum { PT_MOST_LOTS = 61 };

/* As many lots as fit in `room` bytes, or 0 if too few do. The numbers are primes above
 * PT_MAX_SEATS, so that no lot gets only one of the ways to seat the agents. */
static inline int pt_lots_that_fit(size_t lot_size, size_t room)
{
    static const int choices[] = {PT_MOST_LOTS, 31, 17, 13};
    for (int i = 0; i < PT_COUNT(choices); i++) {
        if (lot_size <= room / (size_t)choices[i])
            return choices[i];
    }
    return 0;
}

/* Leaves alone what has nothing to add, so that pages which no game touched take no memory. */
static inline void pt_add_all(uint64_t *into, const uint64_t *from, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (from[i] != 0)
            into[i] += from[i];
    }
}

/* Keeps the lower game number, where 0 stands for none. */
static inline void pt_keep_first(uint64_t *first, uint64_t game)
{
    if (game - 1 < *first - 1)
        *first = game;
}

#endif
