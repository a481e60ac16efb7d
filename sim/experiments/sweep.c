#include "sim/experiments/sweep.h"

#include "analysis/experiments/words.h"
#include "analysis/json_build.h"

#include <inttypes.h>

static json_t *asked_json(const pt_sweep *self, const pt_flag *flag)
{
    const pt_arguments *arguments = self->experiment.arguments;
    json_t *given = json_array();
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->given[i].flag == flag)
            pt_json_append(&given, pt_argument_json(arguments->given[i].value));
    }
    return json_pack("{so sf so}", "games", pt_json_whole(self->games), "min_effect",
                     self->min_effect, flag->name + strlen("--"), given);
}

bool pt_sweep_play(pt_sweep *sweep, const pt_flag *flag, int more_trials, pt_error *error)
{
    pt_experiment *experiment = &sweep->experiment;
    pt_series *series = &sweep->series;
    uint64_t total = sweep->games * (uint64_t)(series->count + more_trials);
    if (!pt_experiment_open(experiment, asked_json(sweep, flag), total, error))
        return false;
    pt_series_play(series, &experiment->runner, (pt_games){1, sweep->games}, error);
    if (!series->changes || !pt_experiment_outlive_stop(error))
        return pt_experiment_give_up(experiment, error);
    /* The first is paired with itself, which tests nothing. */
    return pt_changes_judge(series->changes + 1, series->count - 1, sweep->min_effect, error);
}

json_t *pt_sweep_begin_report(pt_sweep *sweep, pt_page *page, int count, const char *noun)
{
    const pt_match *match = &sweep->experiment.match;
    uint64_t games = sweep->series.changes[sweep->series.count - 1].games;
    pt_page_prose(page, "%s: %d %s%s, %s game%s each, seed %" PRIu64, match->rules->game->name,
                  count, noun, count == 1 ? "" : "s", pt_figure_count(games).text,
                  games == 1 ? "" : "s", match->seed);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
    pt_outline_add_report(&sweep->outline, page);
    json_t *summary = pt_experiment_summary(&sweep->experiment, games);
    pt_outline_put(&sweep->outline, &summary);
    return summary;
}

const char *pt_sweep_setting(pt_sweep *sweep, const pt_vary *vary, int target, int value,
                             pt_error *error)
{
    pt_text setting = {0};
    pt_vary_add_setting(vary, target, value, &setting);
    return pt_words_keep(&sweep->experiment.arena, &setting, error);
}

void pt_sweep_free(pt_sweep *sweep, const pt_error *error)
{
    pt_outline_free(&sweep->outline);
    pt_series_free(&sweep->series);
    for (int i = 0; i < sweep->vary_count; i++)
        pt_vary_free(&sweep->varies[i]);
    pt_experiment_free(&sweep->experiment, error);
}
