#include "sim/commands/commands.h"

#include "analysis/checks/requirement.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cluster/joining.h"
#include "sim/commands/recalled.h"
#include "sim/commands/run_job.h"
#include "sim/load/json.h"
#include "sim/runs/output.h"

#include <inttypes.h>
#include <limits.h>
#include <sys/stat.h>

typedef struct {
    const pt_arguments *arguments;
    pt_shard_set shards;
    pt_run_job whole;
    pt_recalled command;
} merge_job;

static bool is_same_folder(const char *first, const char *second)
{
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static bool choose_folder(merge_job *job, pt_error *error)
{
    pt_run *run = &job->whole.run;
    pt_run_choose_folder(run, pt_flag_value(job->arguments, &pt_flag_out));
    for (int i = 0; i < job->shards.count; i++) {
        if (is_same_folder(pt_run_folder_path(run), job->shards.folders[i]))
            return pt_fail(error, "%s is one of the shards; choose another folder with --out",
                           pt_run_folder_path(run));
    }
    return true;
}

static bool set_up(merge_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    pt_run *run = &job->whole.run;
    if (!pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &job->whole.batch.threads,
                     error) ||
        !pt_shard_set_open(&job->shards, arguments->operands, arguments->operand_count, error) ||
        !pt_manifest_read(job->shards.folders[0], pt_catalogue, &run->match, &run->plan, error))
        return false;
    run->plan.shard = (pt_shard){0};
    if (run->plan.log == PT_LOG_NONE && pt_flag_value(arguments, &pt_flag_compress))
        return pt_fail(error, "--compress is for a log, and these shards keep none");
    return pt_run_read_requirements(run, arguments, error) && choose_folder(job, error) &&
           pt_recalled_read(&job->command, &run->plan, job->shards.folders[0], error) &&
           pt_run_start(run, error);
}

static bool open_folder(merge_job *job, pt_error *error)
{
    const pt_run *run = &job->whole.run;
    pt_run_folder *folder = &job->whole.folder;
    folder->path = pt_run_folder_path(run);
    folder->compress = pt_flag_value(job->arguments, &pt_flag_compress) != NULL;
    bool force = pt_flag_value(job->arguments, &pt_flag_force) != NULL;
    pt_text manifest = {0};
    bool opened = pt_run_plan_save(&run->plan, &run->match, job->shards.manifest, error) &&
                  pt_json_print(job->shards.manifest, 17, &manifest, error) &&
                  pt_run_folder_open(folder, &manifest, force, error);
    pt_text_free(&manifest);
    return opened;
}

/* The shards are still there, so half a merge is worth nothing. */
static bool write_run(merge_job *job, pt_error *error)
{
    pt_run_job *whole = &job->whole;
    pt_joining joining = {&job->shards, &whole->run, &whole->folder, whole->batch.threads,
                          pt_catch_hang_ups_too()};
    if (!open_folder(job, error))
        return false;
    pt_say("Merging %d shard%s of %s with seed %" PRIu64 " into %s", job->shards.count,
           job->shards.count == 1 ? "" : "s", whole->run.match.rules->game->name,
           whole->run.match.seed, whole->folder.path);
    if (pt_join_shards(&joining, error) && pt_run_analyse(&whole->run, error) &&
        pt_run_job_write(whole, error))
        return true;
    pt_run_folder_clear(&whole->folder, &(pt_error){0});
    return false;
}

static bool conclude(merge_job *job, pt_error *error)
{
    pt_run *run = &job->whole.run;
    pt_print_style style = {.json = pt_flag_value(job->arguments, &pt_flag_json) != NULL,
                            .has_page = true};
    job->whole.batch.match = &run->match;
    return pt_run_print(run, &job->command.arguments, style, error) &&
           pt_run_job_review(&job->whole, error) && pt_requirements_hold(run->json, error);
}

static bool merge(const pt_arguments *arguments, pt_error *error)
{
    merge_job job = {.arguments = arguments, .command.arguments.program = arguments->program};
    job.whole.arguments = &job.command.arguments;
    bool done = set_up(&job, error) && write_run(&job, error) && conclude(&job, error);
    pt_recalled_free(&job.command);
    pt_run_job_free(&job.whole);
    pt_shard_set_free(&job.shards);
    return done;
}

static const pt_flag *const flags[] = {
    &pt_flag_out,     &pt_flag_force, &pt_flag_compress, &pt_flag_require,
    &pt_flag_threads, &pt_flag_json,  &pt_flag_plugin,   NULL};

const pt_command pt_merge_command = {
    .name = "merge",
    .summary = "join the shards of a run",
    .operand = "the shards' folders",
    .more_operands = INT_MAX,
    .usage = "Usage: playtest merge DIR... [FLAGS]\n\n"
             "Joins the folders of run --shard 1/N to N/N, given in any order, into the\n"
             "folder that one run would have made, byte for byte, and prints its report.\n"
             "It names shards that are missing, doubled, unfinished or of another run.\n",
    .flags = flags,
    .examples = "  playtest merge results/talisman-7/shard-* --out results/talisman-7\n"
                "  playtest merge a b c --out whole --compress --require 'character=20%..30%'\n",
    .run = merge,
};
