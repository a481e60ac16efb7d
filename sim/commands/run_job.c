#include "sim/commands/run_job.h"

#include "sim/cli/bot_care.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/shell.h"

#include <inttypes.h>

const pt_flag pt_flag_threads = {
    "--threads", "N", "how many threads (default: OMP_NUM_THREADS, or all cores)", false};
const pt_flag pt_flag_out = {"--out", "DIR", "the run's folder (default: results/GAME-SEED)",
                             false};
const pt_flag pt_flag_force = {"--force", NULL, "replace a run that is already in the folder",
                               false};
const pt_flag pt_flag_log = {
    "--log", "LEVEL", "what to keep of each game: none, moves (the default) or events", false};
const pt_flag pt_flag_json = {"--json", NULL, "print the summary as JSON", false};

bool pt_run_job_read_flags(pt_run_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    int log = PT_LOG_MOVES;
    pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &job->batch.threads, error);
    if (pt_failed(error) || !pt_flag_word(arguments, &pt_flag_log, pt_log_level_names, &log, error))
        return false;
    job->plan.log = (pt_log_level)log;
    return true;
}

static bool open_folder(pt_run_job *job, pt_error *error)
{
    const char *out = pt_flag_value(job->arguments, &pt_flag_out);
    pt_text_printf(&job->default_path, "results/%s-%" PRIu64, job->match.rules->game->name,
                   job->match.seed);
    job->folder.path = out ? out : pt_text_string(&job->default_path);

    bool force = pt_flag_value(job->arguments, &pt_flag_force) != NULL;
    json_t *settings = pt_match_settings(job->arguments);
    pt_text manifest = {0};
    bool opened = pt_manifest_print(&job->match, &job->plan, settings, &manifest, error) &&
                  pt_run_folder_open(&job->folder, &manifest, force, error);
    pt_text_free(&manifest);
    json_decref(settings);
    return opened;
}

static bool take_games(void *user, const pt_text *records, const pt_batch_totals *totals,
                       pt_error *error)
{
    pt_run_job *job = user;
    pt_progress_update(&job->progress, pt_tally_games(totals->tally));
    return pt_run_folder_add_games(&job->folder, records, error) &&
           pt_bots_check(&job->match, pt_tally_games(totals->tally), error);
}

bool pt_run_job_play(pt_run_job *job, pt_error *error)
{
    pt_batch *batch = &job->batch;
    batch->match = &job->match;
    batch->first_game = 1;
    batch->games = job->plan.games;
    batch->log = job->plan.log;
    batch->stop = pt_catch_interrupts();
    batch->deliver = take_games;
    batch->user = job;
    if (!open_folder(job, error))
        return false;
    pt_say("Playing %s with seed %" PRIu64 " into %s", job->match.rules->game->name,
           job->match.seed, job->folder.path);
    pt_bots_use_folder(&job->match, job->folder.path);
    job->progress = pt_progress_start(batch->games);
    bool played = pt_batch_run(batch, &job->totals, error);
    pt_progress_end(&job->progress);
    if (!played || pt_tally_games(job->totals.tally) > 0)
        return played;
    pt_run_folder_clear(&job->folder, error);
    return pt_fail_as(error, PT_INTERRUPTED, "interrupted before any game ended");
}

bool pt_run_job_summarise(pt_run_job *job, json_t *more, pt_error *error)
{
    pt_run_label label = {
        .game = job->match.rules->game->name,
        .seed = job->match.seed,
        .agents = (const char *const *)job->match.lineup.specs,
    };
    job->summary = pt_summary_create(job->totals.tally, &label, error);
    if (!job->summary)
        return false;
    pt_summary_add_json_and(job->summary, more, &job->json);
    return pt_run_folder_finish(&job->folder, &job->json, error);
}

static void add_replay_command(const pt_run_job *job, uint64_t game, pt_text *out)
{
    pt_text_add_char(out, ' ');
    pt_shell_add(out, job->arguments->program);
    pt_text_add(out, " replay");
    if (job->plan.log == PT_LOG_NONE)
        pt_match_add_arguments(&job->match, job->arguments, out);
    else
        pt_shell_add_path(out, job->folder.path);
    pt_text_printf(out, " --game %" PRIu64 "\n", game);
}

static void add_next_steps(const pt_run_job *job, pt_text *out)
{
    if (job->plan.log == PT_LOG_NONE && job->plan.comparison) {
        pt_text_add(out, "To replay games, compare again with the same seed and a log.\n");
        return;
    }
    pt_text_add(out, "Replay the longest game:\n");
    add_replay_command(job, pt_summary_longest_game(job->summary), out);
    if (job->totals.faults > 0) {
        pt_text_add(out, "Replay the first rules error:\n");
        add_replay_command(job, job->totals.first_fault, out);
    }
}

static bool print_results(const pt_run_job *job, pt_text *out, pt_error *error)
{
    if (pt_flag_value(job->arguments, &pt_flag_json)) {
        pt_text_clear(out);
        add_next_steps(job, out);
        fputs(pt_text_string(out), stderr);
        pt_text_clear(out);
        pt_text_add_bytes(out, job->json.bytes, job->json.length);
    } else {
        pt_text_add_char(out, '\n');
        add_next_steps(job, out);
    }
    return pt_print(out, error);
}

static bool check_complete(const pt_run_job *job, pt_error *error)
{
    const pt_batch_totals *totals = &job->totals;
    uint64_t games = pt_tally_games(totals->tally);
    if (games < job->plan.games && !totals->decided)
        return pt_fail_as(error, PT_INTERRUPTED,
                          "interrupted; kept the first %" PRIu64 " of %" PRIu64 " games in %s",
                          games, job->plan.games, job->folder.path);
    if (totals->faults > 0)
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "%" PRIu64 " of %" PRIu64
                          " games ended in a rules error; in game %" PRIu64 ": %s",
                          totals->faults, games, totals->first_fault, totals->fault);
    return true;
}

bool pt_run_job_report(const pt_run_job *job, pt_text *report, pt_error *error)
{
    return print_results(job, report, error) && check_complete(job, error) &&
           pt_bots_review(&job->batch, pt_tally_games(job->totals.tally), error);
}

void pt_run_job_free(pt_run_job *job)
{
    pt_text_free(&job->json);
    pt_summary_destroy(job->summary);
    pt_tally_destroy(job->totals.tally);
    pt_run_folder_close(&job->folder);
    pt_text_free(&job->default_path);
    json_decref(job->plan.comparison);
    pt_match_free(&job->match);
}
