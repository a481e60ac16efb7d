#include "analysis/experiments/change_text.h"

#include "analysis/json_build.h"

#include <stdio.h>

typedef enum { WIN_RATES, COURSE, DETAILS } tier;

/* Counts mostly follow the length of a game, so a few of them say enough. */
enum { MOST_DETAILS = 3 };

/* A gap is in points. */
static const char *rate_sign(const pt_measure *measure)
{
    return measure->type == PT_OF_GAP ? "" : "%";
}

pt_figure pt_measure_figure(const pt_measure *measure, double value)
{
    if (isnan(value))
        return (pt_figure){"none"};
    if (!pt_is_rate(measure))
        return pt_figure_number(value);
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%.1f%s", 100 * value, rate_sign(measure));
    return figure;
}

pt_figure pt_measure_estimate_figure(const pt_measure *measure, pt_estimate estimate)
{
    if (isnan(estimate.low))
        return pt_measure_figure(measure, estimate.value);
    if (!pt_is_rate(measure))
        return pt_figure_points(estimate);
    pt_figure figure = {0};
    snprintf(figure.text, sizeof figure.text, "%.1f%s (%.1f to %.1f)", 100 * estimate.value,
             rate_sign(measure), 100 * estimate.low, 100 * estimate.high);
    return figure;
}

pt_figure pt_change_delta_figure(const pt_change *change)
{
    pt_estimate delta = change->difference.delta;
    pt_figure figure = {0};
    if (isnan(delta.value))
        return figure;
    double scale = pt_is_rate(change->measure) ? 100 : 1;
    double size = scale * fmax(fabs(delta.value), fmax(fabs(delta.low), fabs(delta.high)));
    int decimals = pt_is_rate(change->measure) ? 1 : (size < 100) + (size < 10) + (size < 0.1);
    int length = snprintf(figure.text, sizeof figure.text, "%+.*f", decimals, scale * delta.value);
    if (!isnan(delta.low))
        snprintf(figure.text + length, sizeof figure.text - (size_t)length, " (%+.*f to %+.*f)",
                 decimals, scale * delta.low, decimals, scale * delta.high);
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
    /* Rounded, so that of two seats whose changes mirror each other, the first stays first. */
    double lead = round(1e12 * strength(second)) - round(1e12 * strength(first));
    return (lead > 0) - (lead < 0);
}

bool pt_change_echoes(const pt_change *change, const pt_change *other)
{
    const pt_measure *measure = change->measure;
    if (measure->type == PT_OF_GAINED && other->measure->type == PT_OF_DEALT)
        return strcmp(other->measure->subject, measure->subject) == 0;
    double sum = other->difference.delta.value + change->difference.delta.value;
    return other->measure->type == measure->type && tier_of(measure) != DETAILS && fabs(sum) < 1e-9;
}

static bool is_echo(const pt_changes *changes, const pt_change *change)
{
    for (const pt_change *other = changes->items; other < change; other++) {
        if (other->significant && pt_change_echoes(change, other))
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
