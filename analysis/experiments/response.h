/* What `sweep --vary` says of a grid: how each measure responds, and which point is fairest. */
#ifndef PT_ANALYSIS_EXPERIMENTS_RESPONSE_H
#define PT_ANALYSIS_EXPERIMENTS_RESPONSE_H

#include "analysis/experiments/fairness.h"
#include "analysis/experiments/outline.h"

typedef struct {
    const char *path;
    const char **values;
    double *numbers; /* NaN for a value that is not one */
    int count;
} pt_axis;

/* Its points are in the order of nested loops over the axes, the last innermost. */
typedef struct {
    const pt_axis *axes;
    int axis_count;
    const pt_changes *points; /* each from the first point to that one, judged together */
    int point_count;
    int present; /* the point with the unchanged rules, or -1 */
} pt_grid;

/* Which of an axis's values a point has. */
int pt_grid_value(const pt_grid *grid, int point, int axis);

/* Appends "PATH=VALUE, PATH=VALUE". */
void pt_grid_add_point(pt_text *out, const pt_grid *grid, int point);

/* If so, no point is nearest to fair, since more seats shrink every gap between win rates. */
bool pt_grid_varies_seats(const pt_grid *grid);

/* One measure at every point. */
typedef struct {
    const pt_measure *measure;
    pt_level *levels;      /* by point */
    const pt_change *move; /* its largest significant change from the first point, or NULL */
    bool is_own;           /* the win rate of a character, say, whose own numbers are varied */
} pt_curve;

/* It borrows the grid. Release it with pt_response_free, whether or not it was made. */
typedef struct {
    const pt_grid *grid;
    pt_arena arena;
    pt_curve *curves; /* every measure, the gaps last */
    int curve_count;
    int *plotted; /* the curves that matter, the most telling first */
    int plotted_count;
    int nearest; /* the point nearest to fair; -1 if there is nothing to judge by */
} pt_response;

bool pt_response_make(pt_response *response, const pt_grid *grid, pt_error *error);
void pt_response_free(pt_response *response);

/* How unfair a point is: by the subject that is furthest from fair among those whose own numbers
 * are varied, and if there are none, by the widest gap. */
typedef struct {
    pt_estimate distance;
    const pt_curve *curve; /* NULL if there is none, or most games do not finish */
    pt_level level;        /* of that curve */
} pt_unfairness;

pt_unfairness pt_response_unfairness(const pt_response *response, const pt_changes *point);

/* `fresh` is the nearest point again, on games that had no part in picking it; it may be NULL. */
void pt_response_outline(pt_outline *outline, const pt_response *response, const pt_changes *fresh);
void pt_response_put(const pt_response *response, const pt_changes *fresh, json_t **summary);

/* Appends the plots, each after a blank line. */
void pt_response_add_plots(pt_page *page, const pt_response *response);

#endif
