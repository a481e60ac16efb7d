#include "sim/commands/run_job.h"

#include "analysis/json_build.h"
#include "sim/cli/bot_care.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/percent.h"
#include "sim/cli/script_care.h"
#include "sim/cli/shard_flag.h"
#include "sim/runs/output.h"
#include "sim/runs/reading.h"
#include "sim/runs/replays.h"
#include "sim/runs/require.h"
#include "sim/runs/same_play.h"
#include "sim/runs/saved_totals.h"

#include <inttypes.h>

const pt_flag pt_flag_threads = {
    "--threads", "N", "how many threads (default: OMP_NUM_THREADS, or all cores)", false};
const pt_flag pt_flag_out = {"--out", "DIR", "the run's folder (default: results/GAME-SEED)",
                             false};
const pt_flag pt_flag_force = {"--force", NULL, "replace a run that is already in the folder",
                               false};
const pt_flag pt_flag_log = {
    "--log", "LEVEL", "what to keep of each game: none, moves (the default) or events", false};
const pt_flag pt_flag_compress = {"--compress", NULL, "write the log as games.jsonl.zst", false};
const pt_flag pt_flag_json = {"--json", NULL, "print the summary as JSON", false};
const pt_flag pt_flag_metrics = {
    "--metrics", NULL, "also measure lead changes, drama and decisiveness, which takes longer",
    false};
const pt_flag pt_flag_min_effect = {
    "--min-effect", "P", "the least gap in a win rate that is a finding (default: 1%)", false};
const pt_flag pt_flag_require = {
    "--require", "FIGURE=BAND",
    "exit with 1 unless the figure's intervals lie in the band, as in character=20%..30%, "
    "seat.1=..55%, length=30..45 or unfinished=..1%; may be repeated",
    true};

bool pt_run_read_analysis_flags(pt_run *run, const pt_arguments *arguments, pt_error *error)
{
    run->match.metrics |= pt_flag_value(arguments, &pt_flag_metrics) != NULL;
    return pt_flag_percent(arguments, &pt_flag_min_effect, PT_LEAST_GAP, PT_LARGEST_GAP,
                           &run->plan.min_effect, error);
}

bool pt_run_read_requirements(pt_run *run, const pt_arguments *arguments, pt_error *error)
{
    if (!pt_flag_value(arguments, &pt_flag_require))
        return true;
    json_decref(run->plan.require);
    run->plan.require = json_array();
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag != &pt_flag_require)
            continue;
        if (!pt_requirement_parse(&(pt_requirement){0}, given->value, &run->match, error))
            return false;
        pt_json_append(&run->plan.require, pt_argument_json(given->value));
    }
    return run->plan.require || pt_fail_memory(error);
}

/* Equal runs have equal files wherever and however fast they were played. */
static bool shapes_games(const pt_flag *flag)
{
    static const pt_flag *const others[] = {
        &pt_flag_threads,    &pt_flag_out,     &pt_flag_force,  &pt_flag_json,     &pt_flag_metrics,
        &pt_flag_min_effect, &pt_flag_require, &pt_flag_resume, &pt_flag_compress, &pt_flag_shard};
    for (int i = 0; i < PT_COUNT(others); i++) {
        if (flag == others[i])
            return false;
    }
    return true;
}

static json_t *command_json(const pt_run_job *job, const char *name)
{
    const pt_arguments *arguments = job->arguments;
    json_t *words = json_pack("[s]", name);
    if (arguments->operand)
        pt_json_append(&words, pt_argument_json(arguments->operand));
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (!shapes_games(given->flag))
            continue;
        pt_json_append(&words, json_string(given->flag->name));
        if (given->flag->value)
            pt_json_append(&words, pt_argument_json(given->value));
    }
    if (!pt_flag_value(arguments, &pt_flag_seed)) {
        pt_json_append(&words, json_string(pt_flag_seed.name));
        pt_json_append(&words, pt_json_u64(job->run.match.seed));
    }
    return words;
}

static void choose_folder(pt_run_job *job, const char *name)
{
    pt_match *match = &job->run.match;
    const char *out = pt_flag_value(job->arguments, &pt_flag_out);
    pt_resume_find_seed(job->arguments, (pt_destination){name, out, match->rules->game->name},
                        match);
    pt_run_choose_folder(&job->run, out);
}

bool pt_run_job_read_flags(pt_run_job *job, const char *name, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    int log = PT_LOG_MOVES;
    pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &job->batch.threads, error);
    if (pt_failed(error) || !pt_flag_word(arguments, &pt_flag_log, pt_log_level_names, &log, error))
        return false;
    if (log == PT_LOG_NONE && pt_flag_value(arguments, &pt_flag_compress))
        return pt_fail(error, "--compress is for a log, and --log none keeps none; give only one");
    choose_folder(job, name);
    job->run.plan.log = (pt_log_level)log;
    job->run.plan.command = command_json(job, name);
    return job->run.plan.command || pt_fail_memory(error);
}

static bool has_bots(const pt_lineup *lineup)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot)
            return true;
    }
    return false;
}

/* A bot need not be repeatable, so with one a difference proves nothing. */
static bool check_same_play(const pt_run_job *job, pt_error *error)
{
    const pt_run_folder *folder = &job->folder;
    uint64_t game = 0;
    if (folder->other_release[0] && !pt_run_find_other_play(&job->run, &job->batch, &game, error))
        return false;
    if (game == 0)
        return true;
    if (!has_bots(&job->run.match.lineup))
        return pt_fail(error,
                       "cannot resume %s: the agents play game %" PRIu64 " otherwise than under "
                       "%s; go on with that release, or choose another folder with --out",
                       folder->path, game, folder->other_release);
    pt_say("Warning: game %" PRIu64 " goes otherwise than under %s. Either an agent has changed, "
           "or a bot is not repeatable.",
           game, folder->other_release);
    return true;
}

static bool take_up_log(pt_run_job *job, pt_error *error)
{
    return pt_run_read_start(&job->run, job->batch.threads, job->batch.stop, error) &&
           check_same_play(job, error);
}

static bool take_up_totals(pt_run_job *job, pt_error *error)
{
    job->games_summarised = pt_run_folder_games_summarised(job->folder.path);
    pt_resume_say_if_checkpoint_is_stale(&job->folder);
    return pt_run_load_totals(&job->run, error);
}

static bool take_up(pt_run_job *job, pt_error *error)
{
    pt_run *run = &job->run;
    bool has_log = run->plan.log != PT_LOG_NONE;
    bool read = has_log ? take_up_log(job, error) : take_up_totals(job, error);
    uint64_t games = pt_run_games(run);
    if (!read || (games > 0 && !pt_run_analyse(run, error)) ||
        !pt_run_folder_go_on(&job->folder, has_log ? games : 0, error))
        return false;
    return !has_log || pt_run_is_complete(run) || pt_run_folder_drop_summary(&job->folder, error);
}

bool pt_run_job_open(pt_run_job *job, pt_error *error)
{
    pt_run *run = &job->run;
    job->folder.path = pt_run_folder_path(run);
    job->folder.has_cross_check = run->plan.cross_check != NULL;
    job->folder.compress = pt_flag_value(job->arguments, &pt_flag_compress) != NULL;
    job->folder.could_resume = true;
    job->folder.resume = pt_flag_value(job->arguments, &pt_flag_resume) != NULL;
    job->batch.match = &run->match;
    job->batch.stop = pt_catch_hang_ups_too();

    bool force = pt_flag_value(job->arguments, &pt_flag_force) != NULL;
    json_t *settings = pt_match_settings(job->arguments);
    pt_text manifest = {0};
    bool opened = pt_run_start(run, error) &&
                  pt_manifest_print(&run->match, &run->plan, settings, &manifest, error) &&
                  pt_run_folder_open(&job->folder, &manifest, force, error);
    pt_text_free(&manifest);
    json_decref(settings);
    return opened && (!job->folder.resumed || take_up(job, error));
}

bool pt_run_job_write(pt_run_job *job, pt_error *error)
{
    /* A run is written again after its cross-check, and one that was cut short must not linger. */
    bool wants_replays =
        !job->was_written && job->mishap.game == 0 && pt_run_is_complete(&job->run);
    job->was_written = true;
    if (!pt_run_folder_end_games(&job->folder, error) ||
        (job->run.plan.log == PT_LOG_NONE && !pt_run_save_totals(&job->run, NULL, error)))
        return false;
    if (!pt_run_is_complete(&job->run) && pt_run_games(&job->run) < job->games_summarised) {
        pt_say("Keeping %s/" PT_SUMMARY_FILE " and its page, which are of more games",
               job->folder.path);
        return true;
    }
    if (wants_replays)
        pt_run_write_replays(&job->run, job->batch.threads);
    return pt_run_write(&job->run, job->arguments, error);
}

bool pt_run_job_print(const pt_run_job *job, pt_error *error)
{
    pt_print_style style = {.json = pt_flag_value(job->arguments, &pt_flag_json) != NULL,
                            .has_page = true};
    return pt_run_print(&job->run, job->arguments, style, error);
}

bool pt_run_job_review(pt_run_job *job, pt_error *error)
{
    const pt_run *run = &job->run;
    uint64_t games = pt_run_games(run);
    if (job->mishap.game > 0)
        pt_fail_mishap(&job->mishap, job->arguments, error);
    else if (!pt_run_is_complete(run))
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    if (pt_failed(error))
        return pt_error_add(error, "; kept the first %" PRIu64 " of %" PRIu64 " games in %s", games,
                            pt_plan_share(&run->plan), job->folder.path);
    if (run->totals.faults > 0)
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "%" PRIu64 " of %" PRIu64
                          " games ended in a rules error; in game %" PRIu64 ": %s",
                          run->totals.faults, games, run->totals.first_fault, run->totals.fault);
    return pt_bots_review(&job->batch, pt_plan_skipped(&run->plan) + games, error);
}

void pt_run_job_free(pt_run_job *job)
{
    pt_mishap_free(&job->mishap);
    pt_run_folder_close(&job->folder);
    pt_run_free(&job->run);
}
