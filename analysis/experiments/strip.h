/* Intervals drawn along one line of a terminal. */
#ifndef PT_ANALYSIS_EXPERIMENTS_STRIP_H
#define PT_ANALYSIS_EXPERIMENTS_STRIP_H

#include "analysis/intervals.h"
#include "engine/text.h"

typedef struct {
    double low, high; /* start from NaN */
    int width;
} pt_strip_scale;

/* Widens the scale to hold an estimate and a mark, of which any part may be NaN. */
void pt_strip_fit(pt_strip_scale *scale, pt_estimate estimate, double mark);

/* Appends a dot on the line of its interval, and an upright at the mark, without padding. */
void pt_strip_add(pt_text *out, pt_strip_scale scale, pt_estimate estimate, double mark);

#endif
