/* The difference between two means per seat, taken from the same games under two sets of rules.
 *
 * Each mean is a ratio, total over seats, and a subject need not hold the same seats on both sides,
 * or any. So the variance is the delta method's for a difference of ratios, clustered by game. */
#ifndef PT_ANALYSIS_EXPERIMENTS_PAIRED_H
#define PT_ANALYSIS_EXPERIMENTS_PAIRED_H

#include "analysis/experiments/measures.h"
#include "analysis/intervals.h"

/* Sums over games of a reading before times the same game's reading after. */
typedef struct {
    pt_wide totals;
    pt_wide total_by_seats; /* the total before, and the seats after */
    pt_wide seats_by_total;
    uint64_t seats;
} pt_products;

/* Start from {0}. */
typedef struct {
    pt_sums before, after;
    pt_products products;
    uint64_t moved; /* games whose readings differ */
} pt_paired_sums;

void pt_paired_add(pt_paired_sums *sums, pt_measurement before, pt_measurement after);

/* What the games are too few to give is NaN. */
typedef struct {
    pt_estimate delta;
    double error;          /* its standard error */
    double unpaired_error; /* the same, had the sides not shared their luck */
    double p_value;        /* two-sided */
} pt_difference;

/* `unit` is the total that stands for 1, such as PT_WIN. */
pt_difference pt_paired_difference(const pt_paired_sums *sums, int unit);

/* The distance from 0 that a standard normal value passes with this chance, which is above 1e-12.
 */
double pt_normal_reach(double tails);

#endif
