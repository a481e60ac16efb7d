#include "sim/commands/commands.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"
#include "sim/commands/run_job.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/verify/changes.h"
#include "sim/verify/report.h"
#include "sim/verify/survey.h"
#include "sim/verify/today.h"

#include <inttypes.h>

enum { REPORT_FORMAT = 1 };

static const pt_flag game_flag = {"--game", "N", "verify only this game, and show its step", false};
static const pt_flag json_flag = {"--json", NULL, "print the result as JSON", false};

typedef struct {
    const pt_arguments *arguments;
    pt_run run; /* only its folder, match and plan */
    json_t *manifest;
    pt_today today;
    pt_stages stages;
    pt_survey survey;
    pt_text path;
    json_t *report;
} verify_job;

static bool open_run(verify_job *job, pt_error *error)
{
    pt_run *run = &job->run;
    pt_run_set_folder(run, job->arguments->operand);
    const char *folder = pt_run_folder_path(run);
    if (!pt_folder_has(folder, PT_MANIFEST_FILE))
        return pt_fail(error, "there is no run in %s: it needs a " PT_MANIFEST_FILE, folder);
    if (!pt_manifest_read(folder, pt_catalogue, &run->match, &run->plan, error))
        return false;
    if (run->plan.log == PT_LOG_NONE)
        return pt_fail(error,
                       "%s was run with --log none, and verify needs records; run it again with "
                       "--seed %" PRIu64 " and a log",
                       folder, run->match.seed);
    job->manifest = pt_json_read(pt_file_path(&job->path, folder, PT_MANIFEST_FILE), error);
    return job->manifest != NULL;
}

static bool start_report(verify_job *job, pt_error *error)
{
    const pt_match *match = &job->run.match;
    json_t *changes = json_array();
    pt_list_changes(&(pt_node){.json = match->pack.json, .error = error}, job->today.pack.json,
                    PT_CHANGES_ALL, changes);
    pt_json_put(&job->today.origin, "changes", pt_json_whole(json_array_size(changes)));
    json_decref(changes);
    job->report =
        json_pack("{si ss so si si sO}", "format", REPORT_FORMAT, "game", match->rules->game->name,
                  "seed", pt_json_u64(match->seed), "rules_version", match->rules->game->version,
                  "run_rules_version", match->rules_version, "rules", job->today.origin);
    return !pt_failed(error) && (job->report || pt_fail_memory(error));
}

static bool survey_log(verify_job *job, pt_error *error)
{
    const pt_run *run = &job->run;
    const char *folder = pt_run_folder_path(run);
    job->survey.folder = folder;
    job->survey.plan = &run->plan;
    job->survey.inquiry = (pt_inquiry){
        .path = pt_games_path(&job->path, folder),
        .stored = &run->match,
        .log = run->plan.log,
        .deal = run->plan.deal,
        .stages = &job->stages,
    };
    return pt_today_load(&job->today, folder, job->manifest, job->arguments, error) &&
           pt_stages_make(&job->stages, pt_catalogue, job->manifest, &run->match, &job->today.pack,
                          error) &&
           start_report(job, error) && pt_survey_run(&job->survey, job->report, error);
}

static bool add_replay(const verify_job *job, json_t *example, pt_error *error)
{
    pt_text words = {0};
    pt_shell_add(&words, job->arguments->program);
    pt_text_add(&words, " replay");
    pt_shell_add_path(&words, pt_run_folder_path(&job->run));
    pt_add_plugin_flag(&words, job->run.match.pack.json);
    pt_text_printf(&words, " --game %" PRIu64, pt_read_whole(example, "game"));
    if (json_object_get(example, "step"))
        pt_text_printf(&words, " --until %" PRIu64, pt_read_whole(example, "step"));
    bool added = !words.failed && json_object_set_new(example, "replay",
                                                      json_string(pt_text_string(&words) + 1)) == 0;
    pt_text_free(&words);
    return added || pt_fail_memory(error);
}

static bool print_report(const verify_job *job, pt_error *error)
{
    size_t index;
    json_t *group;
    json_array_foreach (json_object_get(job->report, "groups"), index, group) {
        if (!add_replay(job, json_object_get(group, "example"), error))
            return false;
    }
    pt_text out = {0};
    if (pt_flag_value(job->arguments, &json_flag))
        pt_json_add_text(job->report, &out);
    else
        pt_verify_add_report(job->report, pt_wants_color(), &out);
    return pt_print(&out, error);
}

static bool review(const json_t *report, pt_error *error)
{
    const json_t *damage = json_array_get(json_object_get(report, "damage"), 0);
    if (damage)
        return pt_fail(error, "the log is damaged: %s", pt_read_text(damage, "text"));
    uint64_t differ = pt_read_whole(report, "differ");
    return differ == 0 ||
           pt_fail_as(error, PT_CHECK_FAILED, "%s game%s", pt_figure_count(differ).text,
                      differ == 1 ? " differs" : "s differ");
}

static bool verify(const pt_arguments *arguments, pt_error *error)
{
    verify_job job = {.arguments = arguments};
    bool passed =
        pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &job.survey.threads, error) &&
        pt_flag_count(arguments, &game_flag, 1, PT_MAX_GAMES, &job.survey.only_game, error) &&
        open_run(&job, error) && survey_log(&job, error) && print_report(&job, error) &&
        review(job.report, error);
    json_decref(job.report);
    pt_text_free(&job.path);
    pt_stages_free(&job.stages);
    pt_today_free(&job.today);
    json_decref(job.manifest);
    pt_run_free(&job.run);
    return passed;
}

static const pt_flag *const flags[] = {
    &pt_flag_set,     &pt_flag_patch, &pt_flag_rules,  &game_flag,
    &pt_flag_threads, &json_flag,     &pt_flag_plugin, NULL};

const pt_command pt_verify_command = {
    .name = "verify",
    .summary = "replay a run's games under today's rules, and say which differ",
    .operand = "a run's folder",
    .usage = "Usage: playtest verify DIR [FLAGS]\n\n"
             "Replays the choices in a run's log, with no agents, under the rules that the run\n"
             "stored and today's side by side. Today's are the run's pack as it is now, with\n"
             "the run's settings, and then any --set and --patch. Games that differ are\n"
             "grouped by the card or rule to blame. The exit status is 1 if a game differs,\n"
             "and 2 if the log is damaged.\n",
    .flags = flags,
    .examples = "  playtest verify results/talisman-7\n"
                "  playtest verify results/talisman-7 --set adventure.dragon.strength=8\n"
                "  playtest verify results/talisman-7 --rules my-talisman --game 12\n"
                "  playtest verify results/talisman-7 --patch nerf.json --json | jq .differ\n",
    .run = verify,
};
