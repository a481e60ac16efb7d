#include "analysis/experiments/fairness.h"

#include "analysis/maths.h"

#include <math.h>

static bool is_row(const pt_change *change, const char *kind)
{
    return pt_is_balance(change->measure) && strcmp(change->measure->kind, kind) == 0 &&
           !isnan(change->after.estimate.value);
}

/* The most that any row leads another by, with each interval stretched by `stretch` towards a
 * larger lead (if it is positive) or a smaller. */
static double widest_lead(const pt_changes *changes, const char *kind, double stretch)
{
    double widest = 0;
    const pt_change *end = changes->items + changes->count;
    for (const pt_change *first = changes->items; first < end; first++) {
        for (const pt_change *second = changes->items; is_row(first, kind) && second < end;
             second++) {
            if (second == first || !is_row(second, kind))
                continue;
            pt_estimate upper = first->after.estimate;
            pt_estimate lower = second->after.estimate;
            double one = stretch > 0 ? upper.high - upper.value : upper.value - upper.low;
            double other = stretch > 0 ? lower.value - lower.low : lower.high - lower.value;
            double lead = upper.value - lower.value + stretch * sqrt(one * one + other * other);
            widest = fmax(widest, lead);
        }
    }
    return fmin(widest, 1);
}

pt_gap pt_gap_of(const pt_changes *changes, const char *kind)
{
    const pt_change *best = NULL;
    const pt_change *worst = NULL;
    int rows = 0;
    for (const pt_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        if (!is_row(change, kind))
            continue;
        rows++;
        if (!best || change->after.estimate.value > best->after.estimate.value)
            best = change;
        if (!worst || change->after.estimate.value <= worst->after.estimate.value)
            worst = change;
    }
    if (rows < 2)
        return (pt_gap){.size = {NAN, NAN, NAN}};

    /* Rows share out the same wins, so any two have a correlation of about -1 / (rows - 1). */
    double rivalry = sqrt((double)rows / (rows - 1));
    double picking = pt_normal_reach(0.05 / (rows * (rows - 1) / 2.0)) / PT_Z95;
    pt_estimate size = {best->after.estimate.value - worst->after.estimate.value,
                        widest_lead(changes, kind, -rivalry * picking),
                        widest_lead(changes, kind, rivalry)};
    return (pt_gap){size, best->measure, worst->measure};
}

pt_estimate pt_distance_from_fair(pt_level level)
{
    double low = level.estimate.low - level.fair;
    double high = level.estimate.high - level.fair;
    return (pt_estimate){fabs(level.estimate.value - level.fair), fmax(fmax(low, -high), 0),
                         fmax(high, -low)};
}

bool pt_changes_mostly_finish(const pt_changes *changes)
{
    const pt_measure finished = {.type = PT_OF_END, .kind = "end", .subject = "finished"};
    return pt_changes_find(changes, &finished)->after.estimate.value >= 0.5;
}

bool pt_changes_have_fair_rates(const pt_changes *changes)
{
    for (int i = 0; i < changes->count; i++) {
        if (!isnan(changes->items[i].after.fair))
            return true;
    }
    return false;
}
