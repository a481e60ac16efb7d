#include "analysis/factors/solver.h"

#include <math.h>

double pt_dot(const double *first, const double *second, int size)
{
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += first[i] * second[i];
    return sum;
}

int pt_cholesky(double *matrix, int size, const double *least)
{
    int rank = 0;
    for (int i = 0; i < size; i++) {
        double *row = &matrix[(size_t)i * (size_t)size];
        for (int j = 0; j < i; j++) {
            const double *above = &matrix[(size_t)j * (size_t)size];
            row[j] = above[j] > 0 ? (row[j] - pt_dot(row, above, j)) / above[j] : 0;
        }
        double left = row[i] - pt_dot(row, row, i);
        row[i] = left > least[i] ? sqrt(left) : 0;
        rank += row[i] > 0;
    }
    return rank;
}

double pt_cholesky_solve(const double *factor, int size, double *vector)
{
    double unmet = 0;
    for (int i = 0; i < size; i++) {
        const double *row = &factor[(size_t)i * (size_t)size];
        double left = vector[i] - pt_dot(row, vector, i);
        vector[i] = row[i] > 0 ? left / row[i] : 0;
        if (row[i] == 0)
            unmet = fmax(unmet, fabs(left));
    }
    for (int i = size - 1; i >= 0; i--) {
        const double *row = &factor[(size_t)i * (size_t)size];
        vector[i] = row[i] > 0 ? vector[i] / row[i] : 0;
        for (int j = 0; j < i; j++)
            vector[j] -= row[j] * vector[i];
    }
    return unmet;
}
