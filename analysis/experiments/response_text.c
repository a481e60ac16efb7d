/* A response's findings and JSON. */
#include "analysis/experiments/response.h"
#include "analysis/json_build.h"

static json_t *value_json(const pt_axis *axis, int value)
{
    double number = axis->numbers[value];
    if (isnan(number))
        return json_string(axis->values[value]);
    bool is_whole = number == round(number) && fabs(number) < 1e15;
    return is_whole ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *values_json(const pt_grid *grid, int point)
{
    json_t *json = json_array();
    for (int axis = 0; axis < grid->axis_count; axis++)
        pt_json_append(&json, value_json(&grid->axes[axis], pt_grid_value(grid, point, axis)));
    return json;
}

static json_t *level_json(const pt_measure *measure, pt_level level)
{
    json_t *json = pt_measure_json(measure);
    pt_json_put_estimate(&json, "value", "ci95", level.estimate);
    pt_json_put(&json, "fair", pt_json_number(level.fair));
    return json;
}

/* Whether the point may be as fair as the nearest. It takes their errors as independent, which
 * errs towards yes, since they share their luck. */
static bool is_rival(const pt_response *response, int point)
{
    const pt_changes *points = response->grid->points;
    pt_unfairness own = pt_response_unfairness(response, &points[point]);
    pt_unfairness least = pt_response_unfairness(response, &points[response->nearest]);
    double down = own.distance.value - own.distance.low;
    double up = least.distance.high - least.distance.value;
    return point != response->nearest && own.curve &&
           own.distance.value - least.distance.value <= sqrt(down * down + up * up);
}

static void add_level(pt_text *out, const pt_measure *measure, pt_level level)
{
    pt_text_printf(out, "%s%s%s", measure->lead,
                   pt_measure_estimate_figure(measure, level.estimate).text, measure->tail);
}

static void add_nearest(pt_outline *outline, const pt_response *response, const pt_changes *fresh)
{
    const pt_grid *grid = response->grid;
    pt_text *line = &outline->line;
    pt_unfairness found = fresh ? pt_response_unfairness(response, fresh) : (pt_unfairness){0};
    bool is_fresh = found.curve != NULL;
    if (!is_fresh)
        found = pt_response_unfairness(response, &grid->points[response->nearest]);

    pt_text_add(line, "Nearest to fair is ");
    pt_grid_add_point(line, grid, response->nearest);
    pt_text_add(line, response->nearest == grid->present ? ", as the rules are now" : "");
    pt_text_add(line, is_fresh ? ": on fresh seeds, " : ": on the games that picked it, ");
    add_level(line, found.curve->measure, found.level);
    if (found.curve->is_own)
        pt_text_printf(line, " where %.1f%% is fair", 100 * found.level.fair);
    pt_outline_end_finding(outline, json_pack("{ss}", "kind", "nearest"));
}

static void note_rivals(pt_outline *outline, const pt_response *response)
{
    enum { MOST_NAMED = 3 };
    const pt_grid *grid = response->grid;
    pt_text *line = &outline->line;
    int rivals = 0;
    for (int point = 0; point < grid->point_count; point++) {
        if (!is_rival(response, point) || rivals++ >= MOST_NAMED)
            continue;
        pt_text_add(line,
                    rivals == 1
                        ? "Luck may have picked the nearest; these are not clearly less fair: "
                        : "; ");
        pt_grid_add_point(line, grid, point);
    }
    if (rivals > MOST_NAMED)
        pt_text_printf(line, "; and %d more", rivals - MOST_NAMED);
    if (rivals > 1 && rivals == grid->point_count - 1) {
        pt_text_clear(line);
        pt_text_add(line, "Luck may have picked the nearest: no point is clearly less fair");
    }
    pt_text_add(line, rivals > 0 ? "." : "Every other point that was judged is clearly less fair.");
    pt_outline_end_note(outline);
}

static void add_range(pt_outline *outline, const pt_grid *grid, const pt_curve *curve)
{
    int lowest = 0;
    int highest = 0;
    for (int point = 1; point < grid->point_count; point++) {
        double value = curve->levels[point].estimate.value;
        lowest = value < curve->levels[lowest].estimate.value ? point : lowest;
        highest = value > curve->levels[highest].estimate.value ? point : highest;
    }
    pt_text *line = &outline->line;
    int first = pt_min(lowest, highest);
    int last = pt_max(lowest, highest);
    add_level(line, curve->measure, curve->levels[first]);
    pt_text_add(line, " at ");
    pt_grid_add_point(line, grid, first);
    pt_text_printf(line, ", and %s at ",
                   pt_measure_estimate_figure(curve->measure, curve->levels[last].estimate).text);
    pt_grid_add_point(line, grid, last);
    pt_outline_end_finding(outline, pt_measure_json(curve->measure));
}

static bool changes_any_game(const pt_grid *grid)
{
    for (int point = 0; point < grid->point_count; point++) {
        if (grid->points[point].different_games > 0)
            return true;
    }
    return false;
}

static void note_unjudged(pt_outline *outline, const pt_response *response)
{
    int count = 0;
    for (int point = 0; point < response->grid->point_count; point++) {
        const pt_changes *changes = &response->grid->points[point];
        count +=
            pt_changes_have_fair_rates(changes) && !pt_response_unfairness(response, changes).curve;
    }
    if (count == 0)
        return;
    pt_text_printf(&outline->line,
                   "Fairness was not judged at %d of %d points, where most games did not finish or "
                   "there were no win rates to compare.",
                   count, response->grid->point_count);
    pt_outline_end_note(outline);
}

void pt_response_outline(pt_outline *outline, const pt_response *response, const pt_changes *fresh)
{
    const pt_grid *grid = response->grid;
    if (grid->point_count > 1 && !changes_any_game(grid)) {
        pt_text_add(&outline->line, "The values changed nothing: every game went the same way at "
                                    "every point.");
        pt_outline_end_note(outline);
        return;
    }
    if (response->nearest >= 0 && grid->point_count > 1) {
        add_nearest(outline, response, fresh);
        note_rivals(outline, response);
    }
    if (pt_grid_varies_seats(grid)) {
        pt_text_add(&outline->line, "No point is named nearest to fair: more players shrink every "
                                    "gap in win rate, so compare points with as many players.");
        pt_outline_end_note(outline);
    }
    note_unjudged(outline, response);
    for (int i = 0; i < response->plotted_count; i++) {
        const pt_curve *curve = &response->curves[response->plotted[i]];
        if (curve->move)
            add_range(outline, grid, curve);
    }
    pt_outline_note_misses(outline, grid->points + 1, grid->point_count - 1);
}

static json_t *axes_json(const pt_grid *grid)
{
    json_t *json = json_array();
    for (const pt_axis *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++) {
        json_t *values = json_array();
        for (int i = 0; i < axis->count; i++)
            pt_json_append(&values, value_json(axis, i));
        pt_json_append(&json, json_pack("{ss so}", "path", axis->path, "values", values));
    }
    return json;
}

static json_t *point_json(const pt_response *response, int point)
{
    json_t *measures = json_array();
    for (int i = 0; i < response->curve_count; i++) {
        const pt_curve *curve = &response->curves[i];
        if (!isnan(curve->levels[point].estimate.value))
            pt_json_append(&measures, level_json(curve->measure, curve->levels[point]));
    }
    const pt_grid *grid = response->grid;
    return json_pack("{so so so}", "values", values_json(grid, point), "games",
                     pt_json_whole(grid->points[point].games), "measures", measures);
}

static json_t *nearest_json(const pt_response *response, const pt_changes *fresh)
{
    if (response->nearest < 0)
        return json_null();
    const pt_grid *grid = response->grid;
    json_t *rivals = json_array();
    for (int point = 0; point < grid->point_count; point++) {
        if (is_rival(response, point))
            pt_json_append(&rivals, values_json(grid, point));
    }
    pt_unfairness found = fresh ? pt_response_unfairness(response, fresh) : (pt_unfairness){0};
    return json_pack("{so so so}", "values", values_json(grid, response->nearest), "fresh",
                     found.curve ? level_json(found.curve->measure, found.level) : json_null(),
                     "within_error", rivals);
}

void pt_response_put(const pt_response *response, const pt_changes *fresh, json_t **summary)
{
    json_t *plotted = json_array();
    for (int i = 0; i < response->plotted_count; i++)
        pt_json_append(&plotted, pt_measure_json(response->curves[response->plotted[i]].measure));
    json_t *points = json_array();
    for (int point = 0; point < response->grid->point_count; point++)
        pt_json_append(&points, point_json(response, point));
    pt_json_put(summary, "axes", axes_json(response->grid));
    pt_json_put(summary, "nearest", nearest_json(response, fresh));
    pt_json_put(summary, "plotted", plotted);
    pt_json_put(summary, "points", points);
}
