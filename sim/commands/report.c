#include "sim/commands/commands.h"

#include "analysis/checks/cross_check.h"
#include "analysis/checks/requirement.h"
#include "sim/cli/console.h"
#include "sim/cli/plugin_flag.h"
#include "sim/commands/recalled.h"
#include "sim/commands/run_job.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/runs/output.h"
#include "sim/runs/replays.h"
#include "sim/runs/revisit.h"
#include "sim/runs/stored.h"

#include <errno.h>
#include <unistd.h>

static const pt_flag csv_flag = {"--csv", "OUT", "write each table into this folder as a CSV file",
                                 false};
static const pt_flag force_flag = {
    "--force", NULL, "replace the summary and the page even if the log has lost games", false};

typedef struct {
    const pt_arguments *arguments;
    const char *folder;
    const char *csv_folder;
    int threads;
    bool json;
    bool force;
    bool judges;         /* whether requirements decide the exit status */
    pt_recalled command; /* only of a run with no log */
    pt_lock lock;
    pt_error locking; /* why the folder is not ours to write, if it is not */
    pt_revisit first;
    pt_revisit second; /* the cross-check */
} report_job;

static bool read_flags(report_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    job->csv_folder = pt_flag_value(arguments, &csv_flag);
    job->folder = arguments->operand ? arguments->operand : job->csv_folder;
    job->json = pt_flag_value(arguments, &pt_flag_json) != NULL;
    job->force = pt_flag_value(arguments, &force_flag) != NULL;
    job->judges = pt_flag_value(arguments, &pt_flag_require) != NULL;
    if (!job->folder || !*job->folder)
        return pt_fail(error, "report needs a run's folder; see: playtest report --help");
    if (pt_file_exists(job->folder) && !pt_is_folder(job->folder))
        return pt_fail(error, "%s is a file; give the run's folder", job->folder);
    if (!pt_folder_has(job->folder, PT_MANIFEST_FILE))
        return pt_fail(error, "there is no run in %s: it needs a " PT_MANIFEST_FILE, job->folder);
    return pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &job->threads, error);
}

static bool report_stored(const report_job *job, pt_error *error)
{
    if (pt_flag_value(job->arguments, &pt_flag_metrics) ||
        pt_flag_value(job->arguments, &pt_flag_min_effect))
        return pt_fail(error, "--metrics and --min-effect need records, and %s keeps no games",
                       job->folder);
    if (job->judges && !job->first.run.match.rules)
        return pt_fail(error, "--require is for a run, and %s is an experiment", job->folder);
    if (!pt_folder_has(job->folder, PT_SUMMARY_FILE))
        return pt_fail(error,
                       "%s keeps no games and has no " PT_SUMMARY_FILE
                       " yet; finish it with its own command and --resume",
                       job->folder);
    pt_stored_report report = {.folder = job->folder,
                               .csv_folder = job->csv_folder,
                               .json = job->json,
                               .force = job->force,
                               .is_busy = job->locking.status == PT_BAD_INPUT,
                               .judged = job->judges ? &job->first.run : NULL};
    return pt_stored_report_run(&report, error);
}

static bool open_run(const report_job *job, pt_revisit *revisit, const char *folder,
                     pt_error *error)
{
    return pt_revisit_open(revisit, folder, error) &&
           pt_run_read_analysis_flags(&revisit->run, job->arguments, error);
}

static void mark_cross_check(pt_run *run, const pt_revisit *second, pt_error *error)
{
    if (second->run.json)
        pt_cross_check_mark(run->json, second->run.json, run->plan.min_effect, error);
    else
        pt_say("There is no cross-check: %s keeps no games", pt_run_folder_path(&second->run));
}

static bool add_cross_check(report_job *job, pt_error *error)
{
    pt_run *run = &job->first.run;
    if (!run->plan.cross_check)
        return true;
    pt_text path = {0};
    const char *folder = pt_file_path(&path, pt_run_folder_path(run), PT_CROSS_CHECK_FOLDER);
    if (!pt_folder_has(folder, PT_MANIFEST_FILE))
        pt_say("There is no cross-check: %s holds no run", folder);
    else if (open_run(job, &job->second, folder, error) &&
             pt_revisit_analyse(&job->second, job->threads, error))
        mark_cross_check(run, &job->second, error);
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool recall_command(report_job *job, pt_error *error)
{
    const pt_run *run = &job->first.run;
    return run->plan.log != PT_LOG_NONE || run->contest ||
           pt_recalled_read(&job->command, &run->plan, job->folder, error);
}

/* Returns whether it wrote the files. To leave them for a good reason is no error. */
static bool update_files(const report_job *job, pt_revisit *revisit, pt_error *error)
{
    const char *folder = pt_run_folder_path(&revisit->run);
    const char *loss = job->force ? NULL : pt_revisit_loss(revisit);
    if (loss) {
        pt_say("Keeping %s/" PT_SUMMARY_FILE
               ", which %s, and its page; pass --force to replace them",
               folder, loss);
        return false;
    }
    if (job->locking.status == PT_BAD_INPUT) {
        pt_say("Leaving the files as they are: %s", job->locking.message);
        return false;
    }
    if (access(folder, W_OK) != 0) {
        pt_say("Leaving the files in %s as they are: %s", folder, strerror(errno));
        return false;
    }
    if (pt_failed(&job->locking)) {
        *error = job->locking;
        return false;
    }
    pt_run_write_replays(&revisit->run, job->threads);
    return pt_run_write(&revisit->run, &job->command.arguments, error);
}

static bool write_tables(const report_job *job, pt_error *error)
{
    if (!job->csv_folder)
        return true;
    if (!pt_export_csv(job->csv_folder, job->first.run.json, error))
        return false;
    pt_say("Wrote the tables into %s", job->csv_folder);
    return true;
}

/* The report is shown even if its files cannot be written. */
static bool conclude(report_job *job, pt_error *error)
{
    pt_error writing = {0};
    pt_print_style style = {.json = job->json,
                            .has_page = update_files(job, &job->first, &writing)};
    if (style.has_page && job->second.run.json)
        update_files(job, &job->second, &writing);
    if (!pt_run_print(&job->first.run, &job->command.arguments, style, error) ||
        !write_tables(job, error))
        return false;
    *error = writing;
    return !pt_failed(error);
}

static bool report_folder(report_job *job, pt_error *error)
{
    /* Before any reading, or a run that ended meanwhile would get the summary of its start. */
    pt_lock_take(&job->lock, job->folder, &job->locking);
    if (pt_run_folder_has_key(job->folder, "experiment"))
        return pt_check_manifest_format(job->folder, error) && report_stored(job, error);
    if (!open_run(job, &job->first, job->folder, error) ||
        !pt_run_read_requirements(&job->first.run, job->arguments, error) ||
        !pt_revisit_analyse(&job->first, job->threads, error))
        return false;
    if (!job->first.run.json)
        return report_stored(job, error);
    return add_cross_check(job, error) && recall_command(job, error) && conclude(job, error) &&
           (!job->judges || pt_requirements_hold(job->first.run.json, error));
}

static bool report(const pt_arguments *arguments, pt_error *error)
{
    report_job job = {.arguments = arguments, .command.arguments.program = arguments->program};
    bool done = read_flags(&job, error) && report_folder(&job, error);
    pt_lock_release(&job.lock);
    pt_recalled_free(&job.command);
    pt_revisit_free(&job.second);
    pt_revisit_free(&job.first);
    return done;
}

static const pt_flag *const flags[] = {&csv_flag,        &pt_flag_metrics, &pt_flag_min_effect,
                                       &pt_flag_require, &pt_flag_threads, &force_flag,
                                       &pt_flag_json,    &pt_flag_plugin,  NULL};

const pt_command pt_report_command = {
    .name = "report",
    .summary = "analyse a run again from its files",
    .operand = "a run's folder",
    .operand_is_optional = true,
    .usage = "Usage: playtest report DIR [FLAGS]\n"
             "       playtest report --csv DIR\n\n"
             "Analyses a run again from its run.json and games.jsonl, prints the report, and\n"
             "writes summary.json and report.html again. No agent plays. The second form\n"
             "writes the tables into the run's own folder.\n",
    .flags = flags,
    .examples = "  playtest report results/talisman-7\n"
                "  playtest report results/talisman-7 --csv tables\n"
                "  playtest report results/talisman-7 --metrics --min-effect 2%\n"
                "  playtest report results/talisman-7 --require 'seat=22%..28%'\n",
    .run = report,
};
