/* How long games last, in rounds. */
#ifndef PT_ANALYSIS_LENGTHS_H
#define PT_ANALYSIS_LENGTHS_H

#include "analysis/intervals.h"
#include "analysis/transfer.h"

/* Lengths below 2^PT_EXACT_BITS have a bucket each. Above that, each doubling is cut into
 * 2^PT_STEP_BITS buckets, so percentiles are low by at most 0.4% and memory stays fixed. */
enum {
    PT_EXACT_BITS = 12,
    PT_STEP_BITS = 8,
    PT_LENGTH_BUCKETS = (1 << PT_EXACT_BITS) + ((31 - PT_EXACT_BITS) << PT_STEP_BITS),
    PT_MAX_BINS = 32,
};

/* Start from {0}. */
typedef struct {
    pt_sums sums; /* each game adds one to its `seats` */
    int shortest, longest;
    uint64_t longest_game;
    uint64_t buckets[PT_LENGTH_BUCKETS];
} pt_lengths;

void pt_lengths_add(pt_lengths *lengths, uint64_t game, int rounds);
void pt_lengths_clear(pt_lengths *lengths);
void pt_lengths_merge(pt_lengths *into, const pt_lengths *from);
void pt_lengths_transfer(pt_lengths *lengths, pt_transfer *transfer);

typedef struct {
    int from, to; /* both included */
    uint64_t games;
} pt_bin;

typedef struct {
    int shortest, longest;
    uint64_t longest_game;
    double p5, p25, median, p75, p95; /* interpolated between neighbouring games */
    pt_estimate mean;

    /* Bins of equal width. With `has_tail`, the last instead takes all the longer games. */
    pt_bin bins[PT_MAX_BINS];
    int bin_count;
    bool has_tail;
} pt_spread;

/* Of at least one game. */
pt_spread pt_lengths_spread(const pt_lengths *lengths);

#endif
