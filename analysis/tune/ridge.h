/* Weighted least squares in which each coefficient has a normal prior of its own. */
#ifndef PT_ANALYSIS_TUNE_RIDGE_H
#define PT_ANALYSIS_TUNE_RIDGE_H

#include "engine/arena.h"

/* The terms of one observation that are not 0, in rising order. */
typedef struct {
    int count;
    int *terms;
    double *values;
} pt_sparse_row;

/* The coefficients' precision matrix, and after pt_ridge_factor its Cholesky factor. */
typedef struct {
    int size;
    double *lower; /* the lower triangle, row by row */
} pt_ridge;

bool pt_ridge_init(pt_ridge *ridge, int size, pt_arena *arena, pt_error *error);

/* Forgets all observations. Each of the priors' variances is positive. */
void pt_ridge_start(pt_ridge *ridge, const double *variances);
void pt_ridge_add(pt_ridge *ridge, const pt_sparse_row *row, double weight);
void pt_ridge_factor(pt_ridge *ridge);

/* These work in place, on a factored ridge. */

/* Multiplies by the coefficients' covariance. */
void pt_ridge_solve(const pt_ridge *ridge, double *vector);

/* Turns independent standard normal values into errors with that covariance. */
void pt_ridge_correlate(const pt_ridge *ridge, double *vector);

/* The variance of the sum of coefficients that `vector` weights. It spoils the vector. */
double pt_ridge_variance(const pt_ridge *ridge, double *vector);

#endif
