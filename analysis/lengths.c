#include "analysis/lengths.h"

#include <limits.h>
#include <math.h>

enum { EXACT = 1 << PT_EXACT_BITS, STEPS = 1 << PT_STEP_BITS };

static int bucket_of(int rounds)
{
    if (rounds < EXACT)
        return rounds;
    int top_bit = 31 - __builtin_clz((unsigned)rounds);
    int step = (rounds >> (top_bit - PT_STEP_BITS)) - STEPS;
    return EXACT + (top_bit - PT_EXACT_BITS) * STEPS + step;
}

/* The least length that a game in this bucket can have had. */
static int rounds_of(const pt_lengths *lengths, int bucket)
{
    if (bucket < EXACT)
        return bucket;
    int top_bit = PT_EXACT_BITS + (bucket - EXACT) / STEPS;
    int step = (bucket - EXACT) % STEPS;
    return pt_max((STEPS + step) << (top_bit - PT_STEP_BITS), lengths->shortest);
}

static void widen(pt_lengths *lengths, int shortest, int longest, uint64_t longest_game)
{
    bool first = lengths->sums.games == 0;
    if (first || shortest < lengths->shortest)
        lengths->shortest = shortest;
    if (first || longest > lengths->longest ||
        (longest == lengths->longest && longest_game < lengths->longest_game)) {
        lengths->longest = longest;
        lengths->longest_game = longest_game;
    }
}

void pt_lengths_add(pt_lengths *lengths, uint64_t game, int rounds)
{
    rounds = pt_max(rounds, 0);
    widen(lengths, rounds, rounds, game);
    pt_sums_add(&lengths->sums, 1, rounds);
    lengths->buckets[bucket_of(rounds)]++;
}

void pt_lengths_clear(pt_lengths *lengths)
{
    for (int bucket = bucket_of(lengths->shortest); bucket <= bucket_of(lengths->longest); bucket++)
        lengths->buckets[bucket] = 0;
    lengths->sums = (pt_sums){0};
    lengths->shortest = lengths->longest = 0;
    lengths->longest_game = 0;
}

void pt_lengths_merge(pt_lengths *into, const pt_lengths *from)
{
    if (from->sums.games == 0)
        return;
    widen(into, from->shortest, from->longest, from->longest_game);
    pt_sums_merge(&into->sums, &from->sums);
    for (int bucket = bucket_of(from->shortest); bucket <= bucket_of(from->longest); bucket++)
        into->buckets[bucket] += from->buckets[bucket];
}

void pt_lengths_transfer(pt_lengths *lengths, pt_transfer *transfer)
{
    pt_transfer_sums(transfer, &lengths->sums, sizeof lengths->sums);
    pt_transfer_int(transfer, &lengths->shortest, 0, INT_MAX);
    pt_transfer_int(transfer, &lengths->longest, lengths->shortest, INT_MAX);
    pt_transfer_number(transfer, &lengths->longest_game);
    uint64_t games = 0;
    for (int bucket = bucket_of(lengths->shortest); bucket <= bucket_of(lengths->longest);
         bucket++) {
        pt_transfer_number(transfer, &lengths->buckets[bucket]);
        games += lengths->buckets[bucket];
    }
    transfer->failed |= games != lengths->sums.seats;
}

/* The length of the game that has `rank` games before it, in order of length. */
static int rounds_at(const pt_lengths *lengths, uint64_t rank)
{
    if (rank + 1 >= lengths->sums.seats)
        return lengths->longest;
    int bucket = 0;
    while (lengths->buckets[bucket] <= rank)
        rank -= lengths->buckets[bucket++];
    return rounds_of(lengths, bucket);
}

static double percentile(const pt_lengths *lengths, unsigned percent)
{
    uint64_t hundredths = (lengths->sums.seats - 1) * percent;
    int below = rounds_at(lengths, hundredths / 100);
    int above = rounds_at(lengths, hundredths / 100 + 1);
    return below + (above - below) * (double)(hundredths % 100) / 100;
}

/* The least of 1, 2, 5, 10, 20... that covers a range and leaves a bin for the tail. */
static int bin_width(int from, int to)
{
    static const int multiples[] = {1, 2, 5};
    for (int scale = 1;; scale *= 10) {
        for (int i = 0; i < PT_COUNT(multiples); i++) {
            int width = multiples[i] * scale;
            if (to / width - from / width + 1 < PT_MAX_BINS)
                return width;
        }
    }
}

/* Games that run to the limit must not squeeze all the rest into one bin. */
static void fill_bins(pt_spread *spread, const pt_lengths *lengths)
{
    int bulk = (int)ceil(fmin(percentile(lengths, 99), 3 * spread->p75));
    int width = bin_width(lengths->shortest, bulk);
    int first = lengths->shortest / width;
    int last = lengths->longest / width;
    spread->has_tail = last - first >= PT_MAX_BINS;
    if (spread->has_tail)
        last = bulk / width + 1;
    spread->bin_count = last - first + 1;

    for (int i = 0; i < spread->bin_count; i++) {
        pt_bin *bin = &spread->bins[i];
        bin->from = (first + i) * width;
        bin->to = first + i == last ? lengths->longest : bin->from + width - 1;
    }
    int longest_bucket = bucket_of(lengths->longest);
    for (int bucket = bucket_of(lengths->shortest); bucket <= longest_bucket; bucket++) {
        int rounds = bucket == longest_bucket ? lengths->longest : rounds_of(lengths, bucket);
        spread->bins[pt_min(rounds / width, last) - first].games += lengths->buckets[bucket];
    }
}

pt_spread pt_lengths_spread(const pt_lengths *lengths)
{
    pt_spread spread = {
        .shortest = lengths->shortest,
        .longest = lengths->longest,
        .longest_game = lengths->longest_game,
        .p5 = percentile(lengths, 5),
        .p25 = percentile(lengths, 25),
        .median = percentile(lengths, 50),
        .p75 = percentile(lengths, 75),
        .p95 = percentile(lengths, 95),
        .mean = pt_estimate_mean(&lengths->sums),
    };
    fill_bins(&spread, lengths);
    return spread;
}
