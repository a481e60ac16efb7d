/* Bars and histograms in block characters. */
#ifndef PT_ANALYSIS_CHART_H
#define PT_ANALYSIS_CHART_H

#include "analysis/lengths.h"
#include "engine/text.h"

/* Bars that start at 0 and are crossed by a mark. The mark has a column to itself between two
 * cells, so that it hides no part of a bar. */
typedef struct {
    double cell; /* the value of one column */
    int mark;    /* how many cells come before the mark */
    bool unmarked;
} pt_bar_scale;

/* Fits values up to `most`, and the mark at `marked`, into `width` columns. */
pt_bar_scale pt_bar_scale_for(double most, double marked, int width);

/* Appends a bar and its mark, without padding. */
void pt_chart_add_bar(pt_text *out, pt_bar_scale scale, double value);

/* Appends whole lines, each indented by two and at most 80 columns wide: upright bars, then an axis
 * that gives where some of the bins begin. */
void pt_chart_add_histogram(pt_text *out, const pt_spread *spread);

#endif
