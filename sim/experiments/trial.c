#include "sim/experiments/trial.h"

#include "sim/cli/bot_care.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_WINDOW = 128, WINDOW_GROWTH = 4 };

typedef struct {
    pt_runner *runner;
    const pt_batch *batch;
} trial;

static bool note_progress(void *user, const pt_text *records, const pt_batch_totals *totals,
                          pt_error *error)
{
    (void)records;
    const trial *self = user;
    uint64_t played = pt_tally_games(totals->tally);
    pt_progress_update(&self->runner->progress, self->runner->played + played);
    return pt_bots_check(self->batch->match, self->batch->first_game - 1 + played, error);
}

static void note_totals(pt_runner *runner, const pt_batch_totals *totals)
{
    runner->played += pt_tally_games(totals->tally);
    if (totals->faults > 0 && runner->faults == 0)
        snprintf(runner->fault, sizeof runner->fault, "in game %" PRIu64 ": %.*s",
                 totals->first_fault, pt_text_fit(totals->fault, 200), totals->fault);
    runner->faults += totals->faults;
}

/* Every game of every experiment is played here. */
static pt_tally *play(pt_runner *runner, const pt_match *match, pt_games games, pt_result *results,
                      pt_error *error)
{
    if (runner->mishap.game > 0) {
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
        return NULL;
    }
    pt_batch batch = {
        .match = match,
        .first_game = games.first,
        .games = games.count,
        .threads = runner->threads,
        .log = PT_LOG_NONE,
        .headline_only = true,
        .stop = runner->stop,
        .results = results,
        .mishap = &runner->mishap,
        .deliver = note_progress,
    };
    trial self = {runner, &batch};
    batch.user = &self;
    pt_batch_totals totals;
    if (pt_batch_run(&batch, &totals, error)) {
        note_totals(runner, &totals);
        if (pt_tally_games(totals.tally) == games.count)
            return totals.tally;
        runner->was_stopped = true;
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    }
    pt_tally_destroy(totals.tally);
    return NULL;
}

pt_tally *pt_trial_tally(pt_runner *runner, const pt_match *match, pt_games games, pt_error *error)
{
    return play(runner, match, games, NULL, error);
}

bool pt_trial_results(pt_runner *runner, const pt_match *match, pt_games games, pt_result *results,
                      pt_error *error)
{
    pt_tally_destroy(play(runner, match, games, results, error));
    return !pt_failed(error);
}

static uint64_t at_most(uint64_t count, uint64_t limit)
{
    return count < limit ? count : limit;
}

pt_games pt_trial_next_window(pt_games games, pt_games window)
{
    uint64_t first = window.count > 0 ? window.first + window.count : games.first;
    uint64_t size = window.count > 0 ? window.count * WINDOW_GROWTH : FIRST_WINDOW;
    return (pt_games){first,
                      at_most(at_most(size, PT_MAX_WINDOW), games.first + games.count - first)};
}

pt_result *pt_trial_window_room(pt_games games, pt_error *error)
{
    pt_result *results = calloc(at_most(games.count + 1, PT_MAX_WINDOW), sizeof *results);
    if (!results)
        pt_fail_memory(error);
    return results;
}

bool pt_trial_each(pt_runner *runner, const pt_match *match, pt_games games, pt_result_taker *take,
                   void *user, pt_error *error)
{
    pt_result *results = pt_trial_window_room(games, error);
    pt_games window = pt_trial_next_window(games, (pt_games){0});
    while (results && window.count > 0 && pt_trial_results(runner, match, window, results, error)) {
        for (uint64_t i = 0; i < window.count; i++)
            take(user, &results[i]);
        window = pt_trial_next_window(games, window);
    }
    free(results);
    return !pt_failed(error);
}
