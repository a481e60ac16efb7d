#include "sim/experiments/series.h"

#include "analysis/experiments/words.h"

#include <stdlib.h>

static void note_agents(pt_series *self, const pt_lineup *lineup, pt_error *error)
{
    int distinct = 0;
    for (int place = 0; place < lineup->seats; place++) {
        const char *spec = lineup->specs[lineup->seating[place]];
        if (!self->places[place].spec)
            self->places[place].spec = pt_arena_copy(&self->arena, spec, error);
        self->places[place].varies |= strcmp(self->places[place].spec, spec) != 0;
        if (lineup->seating[place] == distinct) {
            self->places[place].stands_out = true;
            distinct++;
        }
    }
}

bool pt_series_add(pt_series *series, const pt_match *variant, const char *const *settings,
                   int count, pt_error *error)
{
    if (!series->variants)
        series->variants =
            pt_arena_take(&series->arena, PT_MAX_VARIANTS + 1, sizeof *series->variants, error);
    if (!series->variants)
        return false;
    series->variants[series->count++] = (pt_series_variant){settings, count, NULL};
    note_agents(series, &variant->lineup, error);
    return !pt_failed(error);
}

/* An agent that varies has no one spec to go by, so it goes by its place. */
static pt_side side_of(pt_series *self, const pt_match *match, pt_error *error)
{
    pt_side side = {.rules = match->rules};
    for (int place = 0; place < match->lineup.seats; place++) {
        if (!self->places[place].stands_out)
            continue;
        const char *spec = self->places[place].spec;
        pt_side_agent agent = {spec, spec, match->lineup.seating[place],
                               self->places[place].varies};
        bool is_taken = false;
        for (int i = 0; i < side.agent_count; i++)
            is_taken |= strcmp(side.agents[i].subject, spec) == 0;
        if (agent.varied || is_taken) {
            agent.subject = pt_words_printf(&self->arena, error, "%d", place + 1);
            agent.title = pt_words_printf(&self->arena, error, "Agent %d", place + 1);
        }
        side.agents[side.agent_count++] = agent;
    }
    return side;
}

static bool create_match(const pt_series *self, int index, pt_match *match, pt_error *error)
{
    const pt_series_variant *variant = &self->variants[index];
    return pt_variant_create(match, self->base, variant->settings, variant->setting_count, error);
}

static pt_contrast *create_contrast(pt_series *self, const pt_match *before, const pt_match *after,
                                    pt_error *error)
{
    pt_side sides[] = {side_of(self, before, error), side_of(self, after, error)};
    return pt_contrast_create(&sides[0], &sides[1], error);
}

/* One window of games, on its way through the variants. */
typedef struct {
    pt_series *series;
    pt_runner *runner;
    pt_match first;
    pt_games games;
    pt_result *first_results, *results;
} window;

static bool add_games(window *self, int index, const pt_match *match, const pt_result *results,
                      pt_error *error)
{
    pt_contrast **contrast = &self->series->variants[index].contrast;
    if (!*contrast)
        *contrast = create_contrast(self->series, &self->first, match, error);
    for (uint64_t i = 0; *contrast && i < self->games.count; i++)
        pt_contrast_add(*contrast, &self->first_results[i], &results[i]);
    return !pt_failed(error);
}

static void play_window(window *self, pt_error *error)
{
    if (pt_trial_results(self->runner, &self->first, self->games, self->first_results, error))
        add_games(self, 0, &self->first, self->first_results, error);
    for (int index = 1; index < self->series->count && !pt_failed(error); index++) {
        pt_match match = {0};
        if (create_match(self->series, index, &match, error) &&
            pt_trial_results(self->runner, &match, self->games, self->results, error))
            add_games(self, index, &match, self->results, error);
        pt_match_free(&match);
    }
}

static void collect_changes(pt_series *self, pt_error *error)
{
    self->changes = pt_arena_take(&self->arena, (size_t)self->count, sizeof(pt_changes), error);
    for (int index = 0; self->changes && index < self->count; index++)
        self->changes[index] = pt_contrast_changes(self->variants[index].contrast);
}

bool pt_series_play(pt_series *series, pt_runner *runner, pt_games games, pt_error *error)
{
    window self = {.series = series,
                   .runner = runner,
                   .games = pt_trial_next_window(games, (pt_games){0}),
                   .first_results = pt_trial_window_room(games, error),
                   .results = pt_trial_window_room(games, error)};
    if (!pt_failed(error))
        create_match(series, 0, &self.first, error);
    for (; self.games.count > 0 && !pt_failed(error);
         self.games = pt_trial_next_window(games, self.games))
        play_window(&self, error);
    bool has_all = series->variants[series->count - 1].contrast != NULL;
    if (has_all && (!pt_failed(error) || error->status == PT_INTERRUPTED))
        collect_changes(series, error);
    pt_match_free(&self.first);
    free(self.first_results);
    free(self.results);
    return !pt_failed(error);
}

static void add_alone(void *contrast, const pt_result *result)
{
    pt_contrast_add(contrast, result, result);
}

pt_contrast *pt_series_play_again(pt_series *series, int index, pt_runner *runner, pt_games games,
                                  pt_error *error)
{
    pt_match match = {0};
    pt_contrast *contrast = NULL;
    if (create_match(series, index, &match, error))
        contrast = create_contrast(series, &match, &match, error);
    if (contrast && !pt_trial_each(runner, &match, games, add_alone, contrast, error)) {
        pt_contrast_destroy(contrast);
        contrast = NULL;
    }
    pt_match_free(&match);
    return contrast;
}

void pt_series_free(pt_series *series)
{
    for (int index = 0; index < series->count; index++)
        pt_contrast_destroy(series->variants[index].contrast);
    pt_arena_free(&series->arena);
}
