#include "analysis/tune/ridge.h"

#include <math.h>
#include <string.h>

/* Rounding can leave a pivot at or below 0 where the data outweigh a prior by far. */
static const double least_pivot = 1e-9;

static size_t triangle(int size)
{
    return (size_t)size * (size_t)(size + 1) / 2;
}

static double *row_of(const pt_ridge *ridge, int row)
{
    return ridge->lower + triangle(row);
}

static double dot(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

bool pt_ridge_init(pt_ridge *ridge, int size, pt_arena *arena, pt_error *error)
{
    ridge->size = size;
    ridge->lower = pt_arena_take(arena, triangle(size), sizeof *ridge->lower, error);
    return ridge->lower != NULL;
}

void pt_ridge_start(pt_ridge *ridge, const double *variances)
{
    memset(ridge->lower, 0, triangle(ridge->size) * sizeof *ridge->lower);
    for (int term = 0; term < ridge->size; term++)
        row_of(ridge, term)[term] = 1 / variances[term];
}

void pt_ridge_add(pt_ridge *ridge, const pt_sparse_row *row, double weight)
{
    for (int i = 0; i < row->count; i++) {
        double *sums = row_of(ridge, row->terms[i]);
        double weighted = weight * row->values[i];
        for (int j = 0; j <= i; j++)
            sums[row->terms[j]] += weighted * row->values[j];
    }
}

void pt_ridge_factor(pt_ridge *ridge)
{
    for (int i = 0; i < ridge->size; i++) {
        double *row = row_of(ridge, i);
        for (int j = 0; j < i; j++) {
            const double *earlier = row_of(ridge, j);
            row[j] = (row[j] - dot(row, earlier, j)) / earlier[j];
        }
        row[i] = sqrt(fmax(row[i] - dot(row, row, i), least_pivot * row[i]));
    }
}

static void substitute_forwards(const pt_ridge *ridge, double *vector)
{
    for (int i = 0; i < ridge->size; i++) {
        const double *row = row_of(ridge, i);
        vector[i] = (vector[i] - dot(row, vector, i)) / row[i];
    }
}

void pt_ridge_correlate(const pt_ridge *ridge, double *vector)
{
    for (int i = ridge->size - 1; i >= 0; i--) {
        const double *row = row_of(ridge, i);
        vector[i] /= row[i];
        for (int j = 0; j < i; j++)
            vector[j] -= row[j] * vector[i];
    }
}

void pt_ridge_solve(const pt_ridge *ridge, double *vector)
{
    substitute_forwards(ridge, vector);
    pt_ridge_correlate(ridge, vector);
}

double pt_ridge_variance(const pt_ridge *ridge, double *vector)
{
    substitute_forwards(ridge, vector);
    return dot(vector, vector, ridge->size);
}
