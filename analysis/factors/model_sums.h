/* The sums for a linear model of wins on all factors. Each value of a factor is a column. */
#ifndef PT_ANALYSIS_FACTORS_MODEL_SUMS_H
#define PT_ANALYSIS_FACTORS_MODEL_SUMS_H

#include "analysis/details/deals.h"
#include "analysis/factors/factors.h"

/* Each list holds one lot after another. */
typedef struct {
    pt_factors factors;              /* without the largest, if all would take too much memory */
    int first_column[PT_MAX_GROUPS]; /* by factor */
    int columns;
    size_t pairs; /* of columns, in a triangle */
    int lots;     /* 0 if there is only the seat, and so nothing to adjust for */

    uint64_t *wins;       /* by column */
    uint64_t *at_stake;   /* by column: what all seats won, once for each seat that had it */
    uint64_t *same_seat;  /* by pair: the seats that had both */
    uint64_t *other_seat; /* by pair: the couples of seats of one game that had one each */
} pt_model_sums;

void pt_model_sums_start(pt_model_sums *sums, const pt_factors *factors, pt_arena *arena,
                         pt_error *error);
void pt_model_sums_add(pt_model_sums *sums, const pt_result *result, uint64_t deal);
void pt_model_sums_merge(pt_model_sums *into, const pt_model_sums *from);
void pt_model_sums_transfer(pt_model_sums *sums, pt_transfer *transfer);

#endif
