/* A response in a terminal: a line for each point along one axis, and a shaded table over several.
 */
#include "analysis/experiments/response.h"
#include "analysis/experiments/strip.h"
#include "analysis/report.h"
#include "analysis/terminal.h"

#include <math.h>

enum {
    MOST_LABEL_WIDTH = 24,
    FIGURE_WIDTH = 24,
    CELL_WIDTH = 9,
    MOST_LINES = 120, /* of all plots together; the first is always shown */
};

typedef struct {
    pt_page *page;
    const pt_grid *grid;
    int label_axes; /* the first so many tell the lines apart */
    int columns;    /* points on a line */
    int label_width;
    pt_text label;
} plotter;

static const char *label_of(plotter *self, int point)
{
    const pt_grid *grid = self->grid;
    pt_text_clear(&self->label);
    for (int axis = 0; axis < self->label_axes; axis++)
        pt_text_printf(&self->label, "%s%s", axis > 0 ? ", " : "",
                       grid->axes[axis].values[pt_grid_value(grid, point, axis)]);
    if (grid->axis_count == 1 && point == grid->present)
        pt_text_add(&self->label, " (now)");
    return pt_text_string(&self->label);
}

static void add_label(plotter *self, const char *label)
{
    pt_text_add(self->page->out, "  ");
    pt_terminal_add_cell(self->page->out, label, self->label_width);
}

static pt_strip_scale scale_of(const plotter *self, const pt_curve *curve)
{
    int width = PT_REPORT_WIDTH - 2 - self->label_width - 2 - FIGURE_WIDTH - 1;
    pt_strip_scale scale = {NAN, NAN, pt_min(width, 41)};
    for (int point = 0; point < self->grid->point_count; point++) {
        pt_level level = curve->levels[point];
        if (self->grid->axis_count == 1)
            pt_strip_fit(&scale, level.estimate, level.fair);
        else
            pt_strip_fit(&scale, (pt_estimate){level.estimate.value, NAN, NAN}, NAN);
    }
    return scale;
}

static void add_lines(plotter *self, const pt_curve *curve)
{
    pt_text *out = self->page->out;
    pt_strip_scale scale = scale_of(self, curve);
    for (int point = 0; point < self->grid->point_count; point++) {
        pt_level level = curve->levels[point];
        add_label(self, label_of(self, point));
        pt_text_printf(out, "  %-*s", isnan(level.estimate.value) ? 0 : FIGURE_WIDTH + 1,
                       pt_measure_estimate_figure(curve->measure, level.estimate).text);
        pt_strip_add(out, scale, level.estimate, level.fair);
        pt_text_add_char(out, '\n');
    }
}

static void add_cell(plotter *self, const pt_curve *curve, pt_strip_scale scale, int point)
{
    static const char *const shades[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    double value = curve->levels[point].estimate.value;
    double height = (value - scale.low) / (scale.high - scale.low);
    const char *shade =
        isnan(height) ? shades[0] : shades[(int)round(height * (PT_COUNT(shades) - 1))];
    pt_text_printf(self->page->out, " %*s %s", CELL_WIDTH - 3,
                   pt_measure_figure(curve->measure, value).text, isnan(value) ? " " : shade);
}

static void add_column_headings(plotter *self, int first, int last)
{
    const pt_axis *axis = &self->grid->axes[self->label_axes];
    add_label(self, "");
    for (int column = first; column < last; column++) {
        int width = pt_min(pt_terminal_width(axis->values[column]), CELL_WIDTH - 1);
        pt_text_printf(self->page->out, "%*s", CELL_WIDTH - width, "");
        pt_terminal_add_cell(self->page->out, axis->values[column], width);
    }
    pt_text_add_char(self->page->out, '\n');
}

/* Columns that do not fit go in further tables. */
static void add_tables(plotter *self, const pt_curve *curve)
{
    pt_strip_scale scale = scale_of(self, curve);
    int fitting = (PT_REPORT_WIDTH - 2 - self->label_width) / CELL_WIDTH;
    for (int first = 0; first < self->columns; first += fitting) {
        int last = pt_min(first + fitting, self->columns);
        add_column_headings(self, first, last);
        for (int point = 0; point < self->grid->point_count; point += self->columns) {
            add_label(self, label_of(self, point));
            for (int column = first; column < last; column++)
                add_cell(self, curve, scale, point + column);
            pt_text_add_char(self->page->out, '\n');
        }
    }
}

static void add_heading(plotter *self, const pt_curve *curve)
{
    const pt_measure *measure = curve->measure;
    pt_page *page = self->page;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s", measure->title);
    if (pt_is_win_rate(measure)) {
        pt_page_prose(page, ": wins%s", measure->type == PT_OF_GAINED ? " as " : "");
        pt_measure_add_words(&page->line, measure->type == PT_OF_GAINED ? measure->kind : "");
    } else if (measure->type == PT_OF_COUNT) {
        pt_page_prose(page, "%s", measure->tail);
    } else if (measure->type == PT_OF_GAP) {
        pt_page_prose(page, ", in points");
    }
    pt_page_end_prose(page, 0, PT_INK_BOLD);
}

static void add_key(plotter *self)
{
    const pt_grid *grid = self->grid;
    pt_page *page = self->page;
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "Rows are values of ");
    for (int axis = 0; axis < self->label_axes; axis++)
        pt_page_prose(page, "%s%s", axis > 0 ? ", " : "", grid->axes[axis].path);
    if (grid->axis_count == 1)
        pt_page_prose(page, ". Lines are 95%% intervals%s.",
                      pt_changes_have_fair_rates(&grid->points[grid->point_count - 1])
                          ? ", and │ marks what is fair"
                          : "");
    else
        pt_page_prose(page, ", and columns %s. The page has the intervals.",
                      grid->axes[self->label_axes].path);
    pt_page_end_prose(page, 0, PT_INK_DIM);
}

void pt_response_add_plots(pt_page *page, const pt_response *response)
{
    const pt_grid *grid = response->grid;
    plotter self = {.page = page, .grid = grid, .label_axes = pt_max(grid->axis_count - 1, 1)};
    self.columns = grid->axis_count > 1 ? grid->axes[self.label_axes].count : 1;
    for (int point = 0; point < grid->point_count; point++)
        self.label_width = pt_max(self.label_width, pt_terminal_width(label_of(&self, point)));
    self.label_width = pt_min(self.label_width, MOST_LABEL_WIDTH);

    add_key(&self);
    int shown = pt_clamp(MOST_LINES * self.columns / grid->point_count, 1, response->plotted_count);
    for (int i = 0; i < shown; i++) {
        const pt_curve *curve = &response->curves[response->plotted[i]];
        add_heading(&self, curve);
        if (grid->axis_count == 1)
            add_lines(&self, curve);
        else
            add_tables(&self, curve);
    }
    pt_text_free(&self.label);
}
