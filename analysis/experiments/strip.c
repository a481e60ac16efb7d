#include "analysis/experiments/strip.h"

#include <math.h>

void pt_strip_fit(pt_strip_scale *scale, pt_estimate estimate, double mark)
{
    scale->low = fmin(fmin(scale->low, mark), fmin(estimate.value, estimate.low));
    scale->high = fmax(fmax(scale->high, mark), fmax(estimate.value, estimate.high));
}

/* -1 for NaN. */
static int column_of(pt_strip_scale scale, double value)
{
    if (isnan(value))
        return -1;
    if (scale.high == scale.low)
        return 0;
    return (int)round((value - scale.low) / (scale.high - scale.low) * (scale.width - 1));
}

void pt_strip_add(pt_text *out, pt_strip_scale scale, pt_estimate estimate, double mark)
{
    int dot = column_of(scale, estimate.value);
    int low = column_of(scale, estimate.low);
    int high = column_of(scale, estimate.high);
    int upright = column_of(scale, mark);
    for (int column = 0; column <= pt_max(pt_max(dot, high), upright); column++) {
        bool within = column >= low && column <= high;
        if (column == dot)
            pt_text_add(out, "●");
        else if (column == upright)
            pt_text_add(out, within ? "┼" : "│");
        else
            pt_text_add(out, within ? "─" : " ");
    }
}
