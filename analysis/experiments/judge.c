/* Which changes are both too large to be luck and large enough to matter. */
#include "analysis/experiments/contrast.h"
#include "analysis/significance.h"

#include <math.h>
#include <stdlib.h>

static const double false_alarm_rate = 0.05;
static const double power = 0.8;

/* What a size is a share of. */
static double scale_of(const pt_change *change)
{
    if (pt_is_rate(change->measure))
        return 1;
    return fmax(fabs(change->before.estimate.value), fabs(change->after.estimate.value));
}

double pt_change_size(const pt_change *change)
{
    double delta = fabs(change->difference.delta.value);
    return delta > 0 ? delta / scale_of(change) : 0;
}

static int collect_p_values(const pt_changes *lists, int count, double *p_values)
{
    int tests = 0;
    for (const pt_changes *list = lists; list < lists + count; list++) {
        for (int i = 0; i < list->count; i++) {
            if (list->items[i].tested)
                p_values[tests++] = list->items[i].difference.p_value;
        }
    }
    return tests;
}

bool pt_changes_judge(pt_changes *lists, int count, double min_effect, pt_error *error)
{
    size_t most = 1;
    for (int i = 0; i < count; i++)
        most += (size_t)lists[i].count;
    double *p_values = malloc(most * sizeof *p_values);
    if (!p_values)
        return pt_fail_memory(error);
    int tests = collect_p_values(lists, count, p_values);
    double threshold = pt_holm_threshold(p_values, tests, false_alarm_rate);
    free(p_values);

    double reach = pt_normal_reach(false_alarm_rate / pt_max(tests, 1));
    for (pt_changes *list = lists; list < lists + count; list++) {
        list->min_effect = pt_least_effect(min_effect);
        list->reach = reach;
        for (pt_change *change = list->items; change < list->items + list->count; change++) {
            change->is_clear = change->tested && change->difference.p_value <= threshold;
            change->significant = change->is_clear && pt_change_size(change) >= list->min_effect;
        }
    }
    return true;
}

double pt_change_could_miss(const pt_changes *changes, const pt_change *change)
{
    double error = change->difference.error;
    double least_seen = fmax(changes->reach * error, changes->min_effect * scale_of(change));
    return least_seen + pt_normal_reach(2 * (1 - power)) * error;
}

const pt_change *pt_changes_find(const pt_changes *changes, const pt_measure *measure)
{
    for (int i = 0; i < changes->count; i++) {
        if (pt_measure_equal(changes->items[i].measure, measure))
            return &changes->items[i];
    }
    return NULL;
}
