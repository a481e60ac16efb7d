/* Solves the normal equations of a model, some of whose columns say nothing that others do not. */
#ifndef PT_ANALYSIS_FACTORS_SOLVER_H
#define PT_ANALYSIS_FACTORS_SOLVER_H

#include "engine/base.h"

/* Replaces the lower triangle of a symmetric, positive semi-definite `size` by `size` matrix with
 * its Cholesky factor, and returns its rank. Column i is dropped, and left as zeros, if no more
 * than `least[i]` of its diagonal remains after the columns before it. */
int pt_cholesky(double *matrix, int size, const double *least);

/* Replaces `vector` with the solution that is 0 in each dropped column. Returns the largest part of
 * `vector` that no solution can meet, which is mere rounding if the equations can be solved. */
double pt_cholesky_solve(const double *factor, int size, double *vector);

double pt_dot(const double *first, const double *second, int size);

#endif
