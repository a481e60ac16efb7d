/* sweep --vary: every mix of the values. */
#include "analysis/experiments/response.h"
#include "analysis/experiments/words.h"
#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/experiments/sweep.h"

static bool check_size(const pt_sweep *sweep, pt_grid *grid, pt_error *error)
{
    double points = 1;
    for (int i = 0; i < sweep->vary_count; i++)
        points *= sweep->varies[i].value_count;
    if (points > PT_MAX_VARIANTS)
        return pt_fail(error,
                       "this grid has %.15g points, and the limit is %d; take steps, as in 1..9:2, "
                       "vary fewer things at once, or let tune search",
                       points, PT_MAX_VARIANTS);
    grid->point_count = (int)points;
    return true;
}

static const char *shared_path(const pt_vary *first, const pt_vary *second)
{
    for (int i = 0; i < first->target_count; i++) {
        for (int j = 0; j < second->target_count; j++) {
            if (strcmp(first->targets[i].path, second->targets[j].path) == 0)
                return first->targets[i].path;
        }
    }
    return NULL;
}

static bool check_overlaps(const pt_sweep *sweep, pt_error *error)
{
    for (int i = 0; i < sweep->vary_count; i++) {
        for (int j = 0; j < i; j++) {
            const char *path = shared_path(&sweep->varies[i], &sweep->varies[j]);
            if (path)
                return pt_fail(error, "%.200s is varied twice; give all its values in one --vary",
                               path);
        }
    }
    return true;
}

/* Offsets from a single value are shown as the values that they give. */
static bool fill_axis(pt_sweep *sweep, const pt_vary *vary, pt_axis *axis, pt_error *error)
{
    pt_arena *arena = &sweep->experiment.arena;
    size_t count = (size_t)vary->value_count;
    *axis = (pt_axis){.path = vary->path,
                      .values = (const char **)pt_arena_take(arena, count, sizeof(char *), error),
                      .numbers = pt_arena_take(arena, count, sizeof(double), error),
                      .count = vary->value_count};
    for (int i = 0; i < axis->count && !pt_failed(error); i++) {
        bool is_alone = vary->target_count == 1;
        axis->numbers[i] = is_alone ? pt_vary_number(vary, 0, i) : vary->values[i].number;
        axis->values[i] = vary->values[i].text;
        if (is_alone && vary->relative)
            axis->values[i] =
                pt_words_printf(arena, error, PT_VARY_NUMBER_FORMAT, axis->numbers[i]);
    }
    return !pt_failed(error);
}

static bool add_point(pt_sweep *sweep, pt_grid *grid, int point, pt_error *error)
{
    size_t most = 0;
    for (int axis = 0; axis < grid->axis_count; axis++)
        most += (size_t)sweep->varies[axis].target_count;
    const char **settings =
        (const char **)pt_arena_take(&sweep->experiment.arena, most, sizeof(char *), error);
    int count = 0;
    for (int axis = 0; settings && axis < grid->axis_count; axis++) {
        const pt_vary *vary = &sweep->varies[axis];
        for (int target = 0; target < vary->target_count; target++)
            settings[count++] =
                pt_sweep_setting(sweep, vary, target, pt_grid_value(grid, point, axis), error);
    }
    pt_match match = {0};
    if (!pt_failed(error) &&
        pt_variant_create(&match, sweep->series.base, settings, count, error) &&
        pt_series_add(&sweep->series, &match, settings, count, error) &&
        pt_variant_is_same(&match, &sweep->experiment.match))
        grid->present = point;
    pt_match_free(&match);
    return !pt_failed(error);
}

static bool blame_point(const pt_grid *grid, int point, pt_error *error)
{
    pt_text text = {0};
    pt_grid_add_point(&text, grid, point);
    const char *name = pt_text_string(&text);
    /* With one plain setting, the error may have named it already. */
    if (error->status == PT_BAD_INPUT && strncmp(error->message, name, text.length) != 0)
        pt_error_place(error, "at %.*s", pt_text_fit(name, 300), name);
    pt_text_free(&text);
    return false;
}

static bool plan(pt_sweep *sweep, pt_grid *grid, pt_error *error)
{
    if (!check_size(sweep, grid, error) || !check_overlaps(sweep, error))
        return false;
    pt_axis *axes =
        pt_arena_take(&sweep->experiment.arena, (size_t)sweep->vary_count, sizeof *axes, error);
    for (int i = 0; i < sweep->vary_count && !pt_failed(error); i++)
        fill_axis(sweep, &sweep->varies[i], &axes[i], error);
    grid->axes = axes;
    grid->axis_count = sweep->vary_count;
    for (int point = 0; point < grid->point_count && !pt_failed(error); point++) {
        if (!add_point(sweep, grid, point, error))
            return blame_point(grid, point, error);
    }
    return !pt_failed(error);
}

/* Only a few settings of the rules make a command that is worth reading. */
static void add_next_step(const pt_sweep *sweep, int point, pt_text *out)
{
    enum { MOST_SETTINGS = 4 };
    const pt_series_variant *variant = &sweep->series.variants[point];
    for (int i = 0; i < variant->setting_count; i++) {
        if (i == MOST_SETTINGS || pt_variant_is_table_path(variant->settings[i]))
            return;
    }
    const pt_experiment *experiment = &sweep->experiment;
    pt_text_add(out, "\nSee the nearest point in full:\n ");
    pt_shell_add(out, experiment->arguments->program);
    pt_text_add(out, " run");
    pt_match_add_arguments(&experiment->match, experiment->arguments, out);
    for (int i = 0; i < variant->setting_count; i++) {
        pt_text_add(out, " --set");
        pt_shell_add(out, variant->settings[i]);
    }
    pt_text_add_char(out, '\n');
}

static bool report(pt_sweep *sweep, const pt_response *response, const pt_changes *fresh,
                   pt_error *error)
{
    pt_text text = {0};
    pt_page page = {.out = &text, .color = pt_wants_color()};
    pt_response_outline(&sweep->outline, response, fresh);
    json_t *summary = pt_sweep_begin_report(sweep, &page, response->grid->point_count, "point");
    pt_response_put(response, fresh, &summary);
    pt_response_add_plots(&page, response);
    pt_text_free(&page.line);
    if (response->nearest >= 0)
        add_next_step(sweep, response->nearest, &text);
    return pt_experiment_finish(&sweep->experiment, summary, &text, NULL, error);
}

/* The best of many is partly lucky, so it is measured again on games that did not pick it. */
static bool confirm_and_report(pt_sweep *sweep, const pt_response *response, pt_error *error)
{
    pt_runner *runner = &sweep->experiment.runner;
    pt_contrast *again = NULL;
    if (response->nearest >= 0 && !runner->was_stopped)
        again = pt_series_play_again(&sweep->series, response->nearest, runner,
                                     (pt_games){sweep->games + 1, sweep->games}, error);
    pt_changes fresh = again ? pt_contrast_changes(again) : (pt_changes){0};
    bool done =
        pt_experiment_outlive_stop(error) && report(sweep, response, again ? &fresh : NULL, error);
    pt_contrast_destroy(again);
    return done;
}

bool pt_sweep_grid(pt_sweep *sweep, pt_error *error)
{
    pt_grid grid = {.present = -1};
    if (!plan(sweep, &grid, error) || !pt_sweep_play(sweep, &pt_flag_sweep_vary, 1, error))
        return false;
    grid.points = sweep->series.changes;
    pt_response response;
    bool done =
        pt_response_make(&response, &grid, error) && confirm_and_report(sweep, &response, error);
    pt_response_free(&response);
    return done;
}
