#include "sim/experiments/trial.h"

#include "sim/cli/bot_care.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_WINDOW = 128, WINDOW_GROWTH = 4 };

typedef struct {
    pt_runner *runner;
    const pt_batch *batch;
    pt_memo_games unsaved; /* the games that the memo does not have; no results if it takes none */
} trial;

static void pass_games(pt_memo_games *games, uint64_t count)
{
    games->first_game += count;
    games->count -= count;
    games->results += count;
}

static bool save_results(trial *self, uint64_t played, pt_error *error)
{
    if (!self->unsaved.results)
        return true;
    pt_memo_games ended = self->unsaved;
    ended.count = self->batch->first_game + played - ended.first_game;
    pass_games(&self->unsaved, ended.count);
    return pt_memo_add(self->runner->memo, ended, error);
}

static bool note_progress(void *user, const pt_text *records, const pt_batch_totals *totals,
                          pt_error *error)
{
    (void)records;
    trial *self = user;
    uint64_t played = pt_tally_games(totals->tally);
    pt_progress_update(&self->runner->progress, self->runner->played + played);
    return pt_bots_check(self->batch->match, self->batch->first_game - 1 + played, error) &&
           save_results(self, played, error);
}

static void note_faults(pt_runner *runner, uint64_t count, uint64_t first_game, const char *fault)
{
    if (count > 0 && runner->faults == 0)
        snprintf(runner->fault, sizeof runner->fault, "in game %" PRIu64 ": %.*s", first_game,
                 pt_text_fit(fault, 200), fault);
    runner->faults += count;
}

/* Every game of every experiment is played here. */
static pt_tally *play(pt_runner *runner, pt_memo_games games, pt_error *error)
{
    if (runner->mishap.game > 0) {
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
        return NULL;
    }
    pt_batch batch = {
        .match = games.match,
        .first_game = games.first_game,
        .games = games.count,
        .threads = runner->threads,
        .log = PT_LOG_NONE,
        .headline_only = true,
        .stop = runner->stop,
        .results = games.results,
        .mishap = &runner->mishap,
        .deliver = note_progress,
    };
    trial self = {runner, &batch, runner->memo ? games : (pt_memo_games){0}};
    batch.user = &self;
    pt_batch_totals totals;
    if (pt_batch_run(&batch, &totals, error)) {
        runner->played += pt_tally_games(totals.tally);
        note_faults(runner, totals.faults, totals.first_fault, totals.fault);
        if (pt_tally_games(totals.tally) == games.count)
            return totals.tally;
        runner->was_stopped = true;
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    }
    pt_tally_destroy(totals.tally);
    return NULL;
}

static bool may_recall(const pt_runner *runner)
{
    return runner->memo && runner->mishap.game == 0 && !(runner->stop && atomic_load(runner->stop));
}

/* Leaves in `games` those that are still to play. */
static void recall(pt_runner *runner, pt_memo_games *games)
{
    while (games->count > 0 && may_recall(runner)) {
        uint64_t count = pt_memo_recall(runner->memo, *games);
        if (count == 0)
            return;
        for (const pt_result *result = games->results; result < games->results + count; result++)
            note_faults(runner, result->outcome.end == PT_END_RULES_ERROR, result->game,
                        result->outcome.fault);
        runner->played += count;
        runner->progress.before += count;
        pass_games(games, count);
    }
}

bool pt_trial_results(pt_runner *runner, const pt_match *match, pt_games games, pt_result *results,
                      pt_error *error)
{
    pt_memo_games left = {match, runner->memo ? pt_checkpoint_key(match) : 0, games.first,
                          games.count, results};
    recall(runner, &left);
    if (left.count > 0)
        pt_tally_destroy(play(runner, left, error));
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
    /* Each window sets up its own tables and agents, so these are as large as they may be. */
    for (uint64_t done = 0; results && done < games.count; done += PT_MAX_WINDOW) {
        pt_games window = {games.first + done, at_most(games.count - done, PT_MAX_WINDOW)};
        if (!pt_trial_results(runner, match, window, results, error))
            break;
        for (uint64_t i = 0; i < window.count; i++)
            take(user, &results[i]);
    }
    free(results);
    return !pt_failed(error);
}
