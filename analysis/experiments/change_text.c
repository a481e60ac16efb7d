#include "analysis/experiments/change_text.h"

#include "analysis/json_build.h"

#include <stdio.h>

typedef enum { WIN_RATES, COURSE, DETAILS } tier;

/* Counts mostly follow the length of a game, so a few of them say enough. */
enum { MOST_DETAILS = 3 };

pt_figure pt_measure_figure(const pt_measure *measure, double value)
{
    if (isnan(value))
        return (pt_figure){"none"};
    if (!pt_is_rate(measure))
        return pt_figure_number(value);
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%.1f%%", 100 * value);
    return figure;
}

pt_figure pt_measure_estimate_figure(const pt_measure *measure, pt_estimate estimate)
{
    if (isnan(estimate.low))
        return pt_measure_figure(measure, estimate.value);
    if (!pt_is_rate(measure))
        return pt_figure_points(estimate);
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%.1f%% (%.1f to %.1f)", 100 * estimate.value,
             100 * estimate.low, 100 * estimate.high);
    return figure;
}

void pt_change_add_claim(pt_text *out, const pt_change *change)
{
    const pt_measure *measure = change->measure;
    pt_estimate delta = change->difference.delta;
    pt_text_printf(out, "%s%s%s, %s ", measure->lead,
                   pt_measure_figure(measure, change->after.estimate.value).text, measure->tail,
                   delta.value < 0 ? "down" : "up");
    if (delta.value < 0)
        delta = (pt_estimate){-delta.value, -delta.high, -delta.low};
    if (pt_is_rate(measure))
        pt_text_printf(out, "%.1f points (%.1f to %.1f)", 100 * delta.value, 100 * delta.low,
                       100 * delta.high);
    else
        pt_text_add(out, pt_figure_points(delta).text);
    pt_text_printf(out, " from %s", pt_measure_figure(measure, change->before.estimate.value).text);
}

static tier tier_of(const pt_measure *measure)
{
    if (measure->type == PT_OF_GAINED || measure->type == PT_OF_COUNT)
        return DETAILS;
    return pt_is_win_rate(measure) ? WIN_RATES : COURSE;
}

static double strength(const pt_change *change)
{
    if (change->significant)
        return pt_change_size(change);
    return change->tested ? -change->difference.p_value : -2;
}

int pt_change_order(const pt_change *first, const pt_change *second)
{
    if (first->significant != second->significant)
        return first->significant ? -1 : 1;
    int by_tier = (int)tier_of(first->measure) - (int)tier_of(second->measure);
    if (first->significant && by_tier != 0)
        return by_tier;
    return (strength(first) < strength(second)) - (strength(first) > strength(second));
}

static bool is_significant(const pt_changes *changes, pt_measure_type type, int index)
{
    for (const pt_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        if (change->measure->type == type && change->measure->index == index)
            return change->significant;
    }
    return false;
}

/* Whether it would only say again what another change says. */
static bool is_echo(const pt_changes *changes, const pt_change *change)
{
    const pt_measure *measure = change->measure;
    if (measure->type == PT_OF_END)
        return measure->index > PT_END_FINISHED && measure->index < PT_END_COUNT &&
               is_significant(changes, PT_OF_END, PT_END_FINISHED);
    for (const pt_change *other = changes->items; other < change; other++) {
        bool is_mirror =
            other->measure->type == measure->type &&
            fabs(other->difference.delta.value + change->difference.delta.value) < 1e-9;
        bool is_twin = measure->type == PT_OF_GAINED && other->measure->type == PT_OF_DEALT &&
                       strcmp(other->measure->subject, measure->subject) == 0;
        if (other->significant && (is_twin || (is_mirror && tier_of(measure) != DETAILS)))
            return true;
    }
    return false;
}

int pt_changes_rank(const pt_changes *changes, const pt_change **ranked)
{
    int count = 0;
    int details = 0;
    for (const pt_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        if (!change->significant || is_echo(changes, change))
            continue;
        int place = count++;
        for (; place > 0 && pt_change_order(change, ranked[place - 1]) < 0; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = change;
        details += tier_of(change->measure) == DETAILS;
    }
    return count - pt_max(details - MOST_DETAILS, 0);
}

json_t *pt_measure_json(const pt_measure *measure)
{
    return json_pack("{ss ss ss ss}", "kind", measure->kind, "subject", measure->subject, "title",
                     measure->title, "unit", pt_is_rate(measure) ? "rate" : "number");
}

json_t *pt_change_json(const pt_change *change)
{
    json_t *json = pt_measure_json(change->measure);
    pt_json_put_estimate(&json, "before", "before_ci95", change->before.estimate);
    pt_json_put_estimate(&json, "after", "after_ci95", change->after.estimate);
    pt_json_put_estimate(&json, "delta", "ci95", change->difference.delta);
    pt_json_put(&json, "significant", json_boolean(change->significant));
    double fair = isnan(change->after.fair) ? change->before.fair : change->after.fair;
    pt_json_put(&json, "fair", pt_json_number(fair));
    return json;
}

json_t *pt_changes_json(const pt_changes *changes)
{
    json_t *json = json_array();
    for (int i = 0; i < changes->count; i++)
        pt_json_append(&json, pt_change_json(&changes->items[i]));
    return json;
}
