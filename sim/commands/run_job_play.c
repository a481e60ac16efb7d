/* The part of a run's job that plays: in stretches, with its log, checkpoints and progress bar. */
#include "analysis/checks/precision.h"
#include "sim/batch/clock.h"
#include "sim/cli/bot_care.h"
#include "sim/cli/console.h"
#include "sim/cli/script_care.h"
#include "sim/commands/run_job.h"
#include "sim/runs/saved_totals.h"

#include <inttypes.h>
#include <math.h>

/* In seconds. Between the two, checkpoints take a two-hundredth of a run's time. */
static const double least_save_gap = 1;
static const double largest_save_gap = 60;
static const double play_per_save = 200;

static bool save_if_due(pt_run_job *job, const pt_batch_totals *more, pt_error *error)
{
    double start = pt_seconds();
    if (job->run.plan.log != PT_LOG_NONE || start < job->next_save)
        return true;
    bool saved = pt_run_save_totals(&job->run, more, error);
    double end = pt_seconds();
    job->next_save =
        end + fmin(fmax((end - start) * play_per_save, least_save_gap), largest_save_gap);
    return saved;
}

/* It borrows from `lines`. */
static pt_text without_last_lines(pt_text lines, uint64_t count)
{
    for (; count > 0 && lines.length > 0; count--) {
        lines.length--;
        while (lines.length > 0 && lines.bytes[lines.length - 1] != '\n')
            lines.length--;
    }
    return lines;
}

static bool take_games(void *user, const pt_text *records, const pt_batch_totals *totals,
                       pt_error *error)
{
    pt_run_job *job = user;
    uint64_t played = job->batch.first_game - 1 + pt_tally_games(totals->tally);
    pt_progress_update(&job->progress, played - pt_plan_skipped(&job->run.plan));
    /* How many games come at once goes by their speed, and where a log ends must not. */
    uint64_t last = pt_bots_given_up_at(&job->run.match, played);
    pt_text kept = without_last_lines(*records, played - last);
    if (!pt_run_folder_add_games(&job->folder, &kept, error))
        return false;
    if (pt_bots_check(&job->run.match, last, error))
        return save_if_due(job, totals, error);
    pt_run_folder_end_games(&job->folder, error);
    return false;
}

/* Plays on from the games that the run has, until it has `last`. */
static bool play_to(pt_run_job *job, uint64_t last, pt_error *error)
{
    pt_run *run = &job->run;
    pt_batch *batch = &job->batch;
    batch->first_game = pt_plan_skipped(&run->plan) + pt_run_games(run) + 1;
    batch->games = last - pt_run_games(run);
    batch->log = run->plan.log;
    batch->contest = run->contest;
    batch->mishap = &job->mishap;
    batch->deliver = take_games;
    batch->user = job;
    pt_batch_totals more;
    bool played = pt_batch_run(batch, &more, error);
    if (played)
        pt_run_add_games(run, &more);
    pt_tally_destroy(more.tally);
    return played;
}

static uint64_t next_stop(const pt_run *run)
{
    if (run->plan.precision == 0)
        return pt_plan_share(&run->plan);
    uint64_t look = pt_precision_next_look(pt_run_games(run));
    return look < pt_plan_share(&run->plan) ? look : pt_plan_share(&run->plan);
}

/* The bar runs to where the precision is likely to be reached, and not to a far limit. */
static void aim_progress(pt_run_job *job)
{
    const pt_run *run = &job->run;
    json_t *needed = json_object_get(json_object_get(run->json, "precision"), "games_needed");
    uint64_t likely = (uint64_t)json_integer_value(needed);
    uint64_t total = likely < pt_plan_share(&run->plan) ? likely : pt_plan_share(&run->plan);
    job->progress.total = total > next_stop(run) ? total : next_stop(run);
}

static bool play_all(pt_run_job *job, pt_error *error)
{
    pt_run *run = &job->run;
    while (!pt_run_is_complete(run)) {
        uint64_t last = next_stop(run);
        aim_progress(job);
        if (!play_to(job, last, error))
            return false;
        if (pt_run_games(run) == 0) {
            if (!job->folder.resumed)
                pt_run_folder_clear(&job->folder, error);
            return pt_fail_as(error, PT_INTERRUPTED, "interrupted before any game ended");
        }
        if (!pt_run_analyse(run, error))
            return false;
        if (pt_run_games(run) < last)
            break;
    }
    return true;
}

bool pt_run_job_play(pt_run_job *job, pt_error *error)
{
    const pt_match *match = &job->run.match;
    uint64_t kept = pt_run_games(&job->run);
    if (job->folder.resumed)
        pt_say("Resuming %s with seed %" PRIu64 " in %s, which has %" PRIu64 " game%s",
               match->rules->game->name, match->seed, job->folder.path, kept, kept == 1 ? "" : "s");
    else
        pt_say("Playing %s with seed %" PRIu64 " into %s", match->rules->game->name, match->seed,
               job->folder.path);
    pt_bots_use_folder(match, job->folder.path);
    job->progress = pt_progress_start(pt_plan_share(&job->run.plan));
    job->progress.before = kept;
    job->next_save = pt_seconds() + least_save_gap;
    bool played = play_all(job, error);
    pt_progress_end(&job->progress);
    if (error->status == PT_INTERRUPTED && job->mishap.game > 0)
        pt_fail_mishap(&job->mishap, job->arguments, error);
    return played;
}
