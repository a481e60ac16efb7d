#include "analysis/experiments/words.h"
#include "analysis/json_build.h"
#include "analysis/tune/outcome.h"
#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/commands/commands.h"
#include "sim/experiments/experiment.h"
#include "sim/experiments/tune/edits.h"
#include "sim/experiments/tune/goal_flags.h"
#include "sim/experiments/tune/tuner.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/load/json.h"

#include <inttypes.h>

#define PATCH_FILE "patch.json"

enum { DEFAULT_GAMES = 1000000 };

static const pt_flag vary_flag = {
    "--vary", "PATH=VALUES", "what may be edited, and to what: +-2, 1..8, 1..9:2 or a,b,c", true};
static const pt_flag games_flag = {
    "--games", "N", "the most games to play, confirmation included (default: 1M)", false};

typedef struct {
    pt_experiment experiment;
    const pt_arguments *arguments;
    pt_goal goal;
    pt_dials dials;
    pt_tuner tuner;
    pt_pack original; /* GAME before any --set or --patch; empty if there is none */
    json_t *patch;
    const char *patch_path;
} tune_job;

static bool is_rules_edit(const pt_flag *flag)
{
    return flag == &pt_flag_set || flag == &pt_flag_patch;
}

static bool read_original(tune_job *job, pt_error *error)
{
    if (!pt_flag_value(job->arguments, &pt_flag_set) &&
        !pt_flag_value(job->arguments, &pt_flag_patch))
        return true;
    pt_source source = {0};
    bool read = pt_open_pack(job->arguments->operand, &source, &job->original, error);
    pt_source_free(&source);
    return read;
}

static bool read_dials(tune_job *job, pt_error *error)
{
    for (int i = 0; i < job->arguments->count; i++) {
        const pt_given *given = &job->arguments->given[i];
        if (given->flag == &vary_flag &&
            !pt_dials_add(&job->dials, vary_flag.name, given->value, error))
            return false;
    }
    return job->dials.count > 0 ||
           pt_fail(error, "tune needs something that it may edit: give --vary PATH=VALUES");
}

static json_t *asked_json(const tune_job *job)
{
    json_t *varied = json_array();
    for (int i = 0; i < job->arguments->count; i++) {
        if (job->arguments->given[i].flag == &vary_flag)
            pt_json_append(&varied, pt_argument_json(job->arguments->given[i].value));
    }
    pt_text goal = {0};
    pt_goal_add_words(&job->goal, &goal);
    json_t *asked = json_pack("{ss so so}", "goal", pt_text_string(&goal), "vary", varied, "games",
                              pt_json_whole(job->tuner.games));
    pt_text_free(&goal);
    return asked;
}

/* Beside a run, a patch is that run's, and --force decides. Otherwise it is the designer's own. */
static bool check_no_other_patch(const tune_job *job, pt_error *error)
{
    const char *folder = pt_flag_value(job->arguments, &pt_flag_experiment_out);
    if (!folder || !pt_folder_has(folder, PATCH_FILE) || pt_folder_has(folder, PT_MANIFEST_FILE))
        return true;
    return pt_fail(
        error, "%s has a " PATCH_FILE " that is no run's; move it, or give another --out", folder);
}

static bool prepare(tune_job *job, pt_error *error)
{
    pt_experiment *experiment = &job->experiment;
    return pt_flag_count(job->arguments, &games_flag, PT_LEAST_TUNE_GAMES, PT_MOST_TUNE_GAMES,
                         &job->tuner.games, error) &&
           pt_experiment_read(experiment, error) &&
           pt_goal_from_arguments(&job->goal, job->arguments, experiment->match.rules, error) &&
           read_dials(job, error) && read_original(job, error) &&
           check_no_other_patch(job, error) &&
           pt_experiment_open(experiment, asked_json(job), job->tuner.games, error);
}

/* 15 digits show 0.1 as it was typed, and 17 are for the numbers that those would change. */
static bool print_patch(const json_t *patch, pt_text *out, pt_error *error)
{
    if (!pt_json_print(patch, 15, out, error))
        return false;
    json_t *read = json_loads(pt_text_string(out), 0, NULL);
    bool is_exact = json_equal(read, patch);
    json_decref(read);
    if (is_exact)
        return true;
    pt_text_clear(out);
    return pt_json_print(patch, 17, out, error);
}

static bool write_patch(tune_job *job, pt_error *error)
{
    const char *folder = job->experiment.folder.path;
    json_t *base = job->experiment.match.pack.json;
    json_t *original = job->original.json ? job->original.json : base;
    job->patch = pt_edits_patch(original, base, job->tuner.tuned.pack.json);
    if (!job->patch)
        return pt_fail_memory(error);
    pt_text text = {0};
    if (print_patch(job->patch, &text, error))
        pt_replace_file(folder, PATCH_FILE, &text, error);
    job->patch_path =
        pt_arena_copy(&job->experiment.arena, pt_file_path(&text, folder, PATCH_FILE), error);
    pt_text_free(&text);
    return !pt_failed(error);
}

static json_t *notes_json(const tune_job *job, const pt_changes *changes)
{
    json_t *notes = json_array();
    if (changes->games > 0)
        pt_json_append(&notes, json_sprintf("Before and after come from %s games each, which the "
                                            "search never saw.",
                                            pt_figure_count(changes->games).text));
    if (job->original.json)
        pt_json_append(&notes, json_string("Before is the game with your own --set and --patch "
                                           "edits. " PATCH_FILE " holds those too, so it is all "
                                           "that the unedited game needs."));
    return notes;
}

/* A command that plays the tuned rules at the same table. */
static const char *command_for(tune_job *job, const char *name, bool same_seed, pt_error *error)
{
    pt_arguments table = *job->arguments;
    table.given =
        pt_arena_take(&job->experiment.arena, (size_t)table.count, sizeof(pt_given), error);
    table.count = 0;
    for (int i = 0; table.given && i < job->arguments->count; i++) {
        if (!is_rules_edit(job->arguments->given[i].flag))
            table.given[table.count++] = job->arguments->given[i];
    }
    pt_match reseeded = {.seed = job->experiment.match.seed + !same_seed};
    pt_text text = {0};
    pt_shell_add(&text, table.program);
    pt_shell_add(&text, name);
    pt_match_add_arguments(&reseeded, &table, &text);
    pt_shell_add(&text, pt_flag_patch.name);
    pt_shell_add_path(&text, job->patch_path);
    return pt_words_keep(&job->experiment.arena, &text, error);
}

static void add_report(tune_job *job, const pt_tune_outcome *outcome, pt_text *out, pt_error *error)
{
    const pt_match *match = &job->experiment.match;
    pt_page page = {.out = out, .color = pt_wants_color()};
    pt_page_prose(&page, "%s: tuned in %s games, %d player%s, seed %" PRIu64,
                  match->rules->game->name, pt_figure_count(job->experiment.runner.played).text,
                  match->rules->seats, match->rules->seats == 1 ? "" : "s", match->seed);
    pt_page_end_prose(&page, 0, PT_INK_BOLD);
    pt_tune_add_report(outcome, &page);
    pt_text_printf(out, "\nPlay the patched rules:\n %s\n", command_for(job, "run", false, error));
    pt_text_free(&page.line);
}

static bool finish(tune_job *job, pt_changes *changes, pt_error *error)
{
    pt_experiment *experiment = &job->experiment;
    if (changes->count > 0 && !pt_changes_judge(changes, 1, 0, error))
        return false;
    pt_tune_outcome outcome = {
        .goal = &job->goal,
        .state =
            experiment->runner.was_stopped ? PT_GOAL_UNCHECKED : pt_goal_judge(&job->goal, changes),
        .changes = changes,
        .edits = pt_edits_json(&job->dials, &job->tuner.best, &job->tuner.tuned),
        .notes = notes_json(job, changes),
        .agents = experiment->agents,
    };
    json_t *summary = pt_experiment_summary(experiment, experiment->runner.played);
    pt_tune_put_json(&outcome, &summary);
    pt_json_put(&summary, "patch", json_incref(job->patch));
    pt_text report = {0};
    add_report(job, &outcome, &report, error);
    json_decref(outcome.edits);
    json_decref(outcome.notes);
    return pt_experiment_finish(experiment, summary, &report,
                                command_for(job, "replay", true, error), error);
}

static bool confirm(tune_job *job, pt_error *error)
{
    pt_contrast *contrast =
        job->experiment.runner.was_stopped ? NULL : pt_tuner_confirm(&job->tuner, error);
    pt_changes changes = contrast ? pt_contrast_changes(contrast) : (pt_changes){0};
    bool done = pt_experiment_outlive_stop(error) && finish(job, &changes, error);
    pt_contrast_destroy(contrast);
    return done;
}

static bool run(const pt_arguments *arguments, pt_error *error)
{
    tune_job job = {
        .experiment = {.arguments = arguments, .command = "tune"},
        .arguments = arguments,
        .dials = {.base = &job.experiment.base},
        .tuner = {.goal = &job.goal,
                  .dials = &job.dials,
                  .runner = &job.experiment.runner,
                  .games = DEFAULT_GAMES},
    };
    bool done = prepare(&job, error) && pt_tuner_search(&job.tuner, error) &&
                pt_experiment_check_gain(&job.experiment, job.experiment.runner.played, error) &&
                write_patch(&job, error) && confirm(&job, error);
    json_decref(job.patch);
    pt_pack_free(&job.original);
    pt_tuner_free(&job.tuner);
    pt_dials_free(&job.dials);
    pt_experiment_free(&job.experiment, error);
    return done;
}

static const pt_flag *const flags[] = {
    &vary_flag,  &pt_flag_balance, &pt_flag_tolerance,  &pt_flag_length,
    &games_flag, PT_MATCH_FLAGS,   PT_EXPERIMENT_FLAGS, NULL};

const pt_command pt_tune_command = {
    .name = "tune",
    .summary = "search for the smallest edit that balances a game",
    .operand = "a game or a rule pack",
    .usage = "Usage: playtest tune GAME --vary PATH=VALUES... [FLAGS]\n"
             "\n"
             "Searches for the smallest edit that brings every win rate near fair, or games to\n"
             "a length, or both. It confirms the edit on fresh seeds, and writes it to\n"
             "patch.json for --patch. Ctrl-C keeps the best so far, and --resume goes on.\n",
    .flags = flags,
    .examples = "  playtest tune talisman --balance character --out results/balanced \\\n"
                "      --vary 'characters.*.strength=+-2' --vary 'characters.*.craft=+-2'\n"
                "  playtest tune talisman --length 25 --vary rules.experience_cost=3..9\n"
                "  playtest tune dungeon --balance 70% --vary rules.monster_strength=70..130:2\n"
                "  playtest tune pig --balance seat --tolerance 3% --vary goal=20..200:20\n",
    .run = run,
};
