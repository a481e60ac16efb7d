#include "analysis/experiments/response.h"

#include "analysis/experiments/words.h"

#include <math.h>

enum { MOST_MOVERS = 3, MOST_GAPS = PT_MAX_CATEGORIES + 1 };

static const pt_level absent = {{NAN, NAN, NAN}, NAN};

int pt_grid_value(const pt_grid *grid, int point, int axis)
{
    for (int inner = grid->axis_count - 1; inner > axis; inner--)
        point /= grid->axes[inner].count;
    return point % grid->axes[axis].count;
}

void pt_grid_add_point(pt_text *out, const pt_grid *grid, int point)
{
    for (int axis = 0; axis < grid->axis_count; axis++)
        pt_text_printf(out, "%s%s=%s", axis > 0 ? ", " : "", grid->axes[axis].path,
                       grid->axes[axis].values[pt_grid_value(grid, point, axis)]);
}

bool pt_grid_varies_seats(const pt_grid *grid)
{
    for (int point = 0; point < grid->point_count; point++) {
        if (grid->points[point].seats_differ)
            return true;
    }
    return false;
}

/* Whether a step before the last names the subject, as in characters.wizard.craft. */
static bool leads_through(const char *path, const char *subject)
{
    for (size_t length = strcspn(path, "."); path[length]; length = strcspn(path, ".")) {
        if (length == strlen(subject) && strncmp(path, subject, length) == 0)
            return true;
        path += length + 1;
    }
    return false;
}

static bool is_own(const pt_grid *grid, const pt_change *change)
{
    const pt_measure *measure = change->measure;
    for (int axis = 0; measure->type == PT_OF_DEALT && axis < grid->axis_count; axis++) {
        if (leads_through(grid->axes[axis].path, measure->subject))
            return true;
    }
    return measure->type == PT_OF_AGENT && measure->varied && change->tested;
}

/* Returns NULL when out of memory. */
static pt_curve *curve_for(pt_response *self, const pt_measure *measure, pt_error *error)
{
    for (int i = 0; i < self->curve_count; i++) {
        if (pt_measure_equal(self->curves[i].measure, measure))
            return &self->curves[i];
    }
    int points = self->grid->point_count;
    pt_level *levels = pt_arena_take(&self->arena, (size_t)points, sizeof *levels, error);
    if (!levels)
        return NULL;
    for (int point = 0; point < points; point++)
        levels[point] = absent;
    self->curves[self->curve_count] = (pt_curve){.measure = measure, .levels = levels};
    return &self->curves[self->curve_count++];
}

static bool trace_point(pt_response *self, int point, pt_error *error)
{
    const pt_changes *changes = &self->grid->points[point];
    for (const pt_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        pt_curve *curve = curve_for(self, change->measure, error);
        if (!curve)
            return false;
        curve->levels[point] = change->after;
        curve->is_own |= is_own(self->grid, change);
        if (change->significant && (!curve->move || pt_change_order(change, curve->move) < 0))
            curve->move = change;
    }
    return true;
}

/* A point lists an end reason only if it or the first point had it. */
static void fill_unseen_ends(pt_response *self)
{
    for (pt_curve *curve = self->curves; curve < self->curves + self->curve_count; curve++) {
        for (int point = 0; curve->measure->type == PT_OF_END && point < self->grid->point_count;
             point++) {
            uint64_t games = self->grid->points[point].games;
            if (isnan(curve->levels[point].estimate.value))
                curve->levels[point].estimate = pt_estimate_share(0, games, games);
        }
    }
}

static bool trace_gap(pt_response *self, const char *kind, pt_error *error)
{
    pt_measure *measure = pt_arena_take(&self->arena, 1, sizeof *measure, error);
    if (!measure)
        return false;
    pt_text title = {0};
    pt_text_add(&title, "Gap between the best and worst ");
    pt_measure_add_words(&title, kind);
    *measure = (pt_measure){.type = PT_OF_GAP, .kind = "gap", .subject = kind, .tail = " points"};
    measure->title = pt_words_keep(&self->arena, &title, error);
    measure->lead = pt_words_printf(&self->arena, error, "the g%s is ", measure->title + 1);
    for (int point = 0; point < self->grid->point_count && !pt_failed(error); point++) {
        pt_gap gap = pt_gap_of(&self->grid->points[point], kind);
        pt_curve *curve = gap.best ? curve_for(self, measure, error) : NULL;
        if (curve)
            curve->levels[point] = (pt_level){gap.size, 0};
    }
    return !pt_failed(error);
}

static bool trace_gaps(pt_response *self, pt_error *error)
{
    const pt_changes *first = &self->grid->points[0];
    const char *kind = "";
    for (int i = 0; i < first->count; i++) {
        const pt_measure *measure = first->items[i].measure;
        if (!pt_is_balance(measure) || strcmp(kind, measure->kind) == 0)
            continue;
        kind = measure->kind;
        if (!trace_gap(self, kind, error))
            return false;
    }
    return true;
}

static bool is_plotted(const pt_response *self, int curve)
{
    for (int i = 0; i < self->plotted_count; i++) {
        if (self->plotted[i] == curve)
            return true;
    }
    return false;
}

/* Whether it would say nothing that the plots so far do not. */
static bool is_redundant(const pt_response *self, const pt_curve *curve)
{
    for (int i = 0; i < self->plotted_count; i++) {
        const pt_curve *other = &self->curves[self->plotted[i]];
        bool is_rival = other->is_own && other->measure->type == PT_OF_AGENT &&
                        curve->measure->type == PT_OF_AGENT;
        if (other == curve || is_rival ||
            (other->move && pt_change_echoes(curve->move, other->move)))
            return true;
    }
    return false;
}

static void plot_next_mover(pt_response *self)
{
    int best = -1;
    for (int i = 0; i < self->curve_count; i++) {
        const pt_curve *curve = &self->curves[i];
        if (curve->move && !is_redundant(self, curve) &&
            (best < 0 || pt_change_order(curve->move, self->curves[best].move) < 0))
            best = i;
    }
    if (best >= 0)
        self->plotted[self->plotted_count++] = best;
}

static void plot_all_of(pt_response *self, pt_measure_type type)
{
    for (int i = 0; i < self->curve_count; i++) {
        if (self->curves[i].measure->type == type && !is_plotted(self, i))
            self->plotted[self->plotted_count++] = i;
    }
}

static void choose_plots(pt_response *self)
{
    for (int i = 0; i < self->curve_count; i++) {
        if (self->curves[i].is_own)
            self->plotted[self->plotted_count++] = i;
    }
    for (int i = self->plotted_count; i < MOST_MOVERS; i++)
        plot_next_mover(self);
    plot_all_of(self, PT_OF_GAP);
    plot_all_of(self, PT_OF_LENGTH);
}

static pt_unfairness unfairness_by(const pt_curve *curve, const pt_changes *point)
{
    pt_level level = absent;
    if (curve->measure->type == PT_OF_GAP) {
        level = (pt_level){pt_gap_of(point, curve->measure->subject).size, 0};
    } else {
        const pt_change *change = pt_changes_find(point, curve->measure);
        level = change ? change->after : absent;
    }
    return (pt_unfairness){pt_distance_from_fair(level), curve, level};
}

pt_unfairness pt_response_unfairness(const pt_response *response, const pt_changes *point)
{
    bool has_own = response->curves[response->plotted[0]].is_own;
    pt_unfairness worst = {.distance.value = -1};
    if (!pt_changes_mostly_finish(point))
        return worst;
    for (int i = 0; i < response->plotted_count; i++) {
        const pt_curve *curve = &response->curves[response->plotted[i]];
        if (has_own ? !curve->is_own : curve->measure->type != PT_OF_GAP)
            continue;
        pt_unfairness found = unfairness_by(curve, point);
        if (found.distance.value > worst.distance.value)
            worst = found;
    }
    return worst;
}

static void find_nearest(pt_response *self)
{
    double least = INFINITY;
    for (int point = 0; point < self->grid->point_count; point++) {
        const pt_changes *changes = &self->grid->points[point];
        pt_unfairness found = pt_response_unfairness(self, changes);
        if (found.curve && found.distance.value < least) {
            least = found.distance.value;
            self->nearest = point;
        }
    }
}

bool pt_response_make(pt_response *response, const pt_grid *grid, pt_error *error)
{
    *response = (pt_response){.grid = grid, .nearest = -1};
    size_t most = MOST_GAPS;
    for (int point = 0; point < grid->point_count; point++)
        most += (size_t)grid->points[point].count;
    response->curves = pt_arena_take(&response->arena, most, sizeof(pt_curve), error);
    response->plotted = pt_arena_take(&response->arena, most, sizeof(int), error);
    for (int point = 0; point < grid->point_count && !pt_failed(error); point++)
        trace_point(response, point, error);
    if (pt_failed(error) || !trace_gaps(response, error))
        return false;
    fill_unseen_ends(response);
    choose_plots(response);
    if (!pt_grid_varies_seats(grid))
        find_nearest(response);
    return true;
}

void pt_response_free(pt_response *response)
{
    pt_arena_free(&response->arena);
}
