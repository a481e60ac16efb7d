#include "sim/experiments/experiment.h"

#include "analysis/checks/sections.h"
#include "analysis/experiments/contrast.h"
#include "analysis/experiments/words.h"
#include "analysis/json_build.h"
#include "analysis/significance.h"
#include "sim/bots/bot.h"
#include "sim/cli/bot_care.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cli/percent.h"
#include "sim/cli/script_care.h"
#include "sim/export/export.h"
#include "sim/load/json.h"
#include "sim/version.h"

#include <inttypes.h>

const pt_flag pt_flag_experiment_out = {
    "--out", "DIR", "the folder for the results (default: results/COMMAND-GAME-SEED)", false};

const pt_flag pt_flag_min_change = {
    "--min-effect", "SIZE",
    "the least change that matters: points of a rate, or a share of a number (default: 1%)", false};

bool pt_experiment_read_min_effect(const pt_arguments *arguments, double *min_effect,
                                   pt_error *error)
{
    *min_effect = pt_least_effect(0);
    return pt_flag_percent(arguments, &pt_flag_min_change, 0.0001, 0.5, min_effect, error);
}

static const char *agents_phrase(pt_experiment *self, pt_error *error)
{
    const pt_lineup *lineup = &self->match.lineup;
    pt_text text = {0};
    pt_text_add(&text, "with ");
    for (int i = 0; i < lineup->agent_count; i++)
        pt_text_printf(&text, "%s%s", pt_words_joint(i, lineup->agent_count), lineup->specs[i]);
    pt_text_add(&text, " agents");
    return pt_words_keep(&self->arena, &text, error);
}

static void choose_folder(pt_experiment *self, pt_error *error)
{
    const char *out = pt_flag_value(self->arguments, &pt_flag_experiment_out);
    const char *stem =
        pt_words_printf(&self->arena, error, "%s-%s", self->command, self->match.rules->game->name);
    pt_resume_find_seed(self->arguments, (pt_destination){self->command, out, stem}, &self->match);
    self->folder.path =
        out ? out
            : pt_words_printf(&self->arena, error, "results/%s-%" PRIu64, stem, self->match.seed);
    self->folder.could_resume = true;
    self->folder.resume = pt_flag_value(self->arguments, &pt_flag_resume) != NULL;
}

bool pt_experiment_read(pt_experiment *experiment, pt_error *error)
{
    const pt_arguments *arguments = experiment->arguments;
    pt_match *match = &experiment->match;
    if (!pt_flag_int(arguments, &pt_flag_threads, 1, PT_MAX_THREADS, &experiment->runner.threads,
                     error) ||
        (!match->rules && !pt_match_from_arguments(match, arguments, error)))
        return false;
    choose_folder(experiment, error);
    experiment->base = (pt_base){
        .match = match,
        .entry = pt_match_find_game(match, pt_catalogue, error),
        .max_turns = pt_flag_value(arguments, &pt_flag_max_turns) ? match->max_turns : 0,
    };
    experiment->agents = agents_phrase(experiment, error);
    return !pt_failed(error) &&
           pt_move_timeout_from_arguments(&experiment->base.move_timeout, arguments, error);
}

static bool print_manifest(const pt_experiment *self, json_t *asked, pt_text *out, pt_error *error)
{
    json_t *json = json_pack("{si ss ss so so}", "format", PT_RUN_FORMAT, "program_version",
                             PT_VERSION, "command", self->command, "settings",
                             pt_match_settings(self->arguments), "experiment", asked);
    bool printed = pt_match_save(&self->match, json, error) && pt_json_print(json, 17, out, error);
    json_decref(json);
    return printed;
}

bool pt_experiment_open(pt_experiment *experiment, json_t *asked, uint64_t most_games,
                        pt_error *error)
{
    const pt_match *match = &experiment->match;
    const char *game = match->rules->game->name;
    pt_run_folder *folder = &experiment->folder;
    const char *path = folder->path;
    experiment->runner.stop = pt_catch_hang_ups_too();

    bool force = pt_flag_value(experiment->arguments, &pt_flag_force) != NULL;
    pt_text manifest = {0};
    experiment->awaits_results = print_manifest(experiment, asked, &manifest, error) &&
                                 !pt_failed(error) && pt_export_check_page(path, error) &&
                                 pt_run_folder_open(folder, &manifest, force, error);
    pt_text_free(&manifest);
    if (!experiment->awaits_results || !pt_memo_open(&experiment->memo, path, error) ||
        (folder->resumed && !pt_run_folder_go_on(folder, 0, error)))
        return false;
    experiment->runner.memo = &experiment->memo;
    pt_resume_say_if_checkpoint_is_stale(folder);
    pt_say("%s %s with seed %" PRIu64 " %s %s", folder->resumed ? "Resuming" : "Playing", game,
           match->seed, folder->resumed ? "in" : "into", path);
    pt_bots_use_folder(match, path);
    experiment->runner.progress = pt_progress_start(most_games);
    return true;
}

json_t *pt_experiment_summary(const pt_experiment *experiment, uint64_t games)
{
    const pt_match *match = &experiment->match;
    return json_pack("{si ss ss so so si so}", "format", PT_SUMMARY_FORMAT, "command",
                     experiment->command, "game", match->rules->game->name, "seed",
                     pt_json_u64(match->seed), "games", pt_json_whole(games), "players",
                     match->rules->seats, "agents_text", pt_argument_json(experiment->agents));
}

bool pt_experiment_outlive_stop(pt_error *error)
{
    if (error->status == PT_INTERRUPTED)
        *error = (pt_error){0};
    return !pt_failed(error);
}

static void end_progress(pt_runner *runner)
{
    pt_progress_end(&runner->progress);
    runner->progress.shown = false;
}

bool pt_experiment_give_up(pt_experiment *experiment, pt_error *error)
{
    end_progress(&experiment->runner);
    if (error->status != PT_INTERRUPTED)
        return false;
    if (experiment->runner.mishap.game > 0)
        return pt_fail_mishap(&experiment->runner.mishap, experiment->arguments, error);
    return pt_error_add(error, " before there was anything %sto report",
                        experiment->folder.resumed ? "new " : "");
}

bool pt_experiment_check_gain(pt_experiment *experiment, uint64_t games, pt_error *error)
{
    const pt_run_folder *folder = &experiment->folder;
    if (!folder->resumed || !experiment->runner.was_stopped ||
        (experiment->memo.added > 0 && games >= pt_run_folder_games_summarised(folder->path)))
        return true;
    pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    return pt_experiment_give_up(experiment, error);
}

static bool write_page(const pt_experiment *self, const json_t *summary, const char *replay,
                       pt_error *error)
{
    pt_text command = {0};
    pt_export_add_command(&command, self->arguments, self->command, self->match.seed);
    bool written =
        pt_export_page(self->folder.path, summary, pt_text_string(&command), replay, error);
    pt_text_free(&command);
    return written;
}

static bool check_complete(pt_experiment *self, pt_error *error)
{
    pt_runner *runner = &self->runner;
    if (runner->mishap.game > 0)
        pt_fail_mishap(&runner->mishap, self->arguments, error);
    else if (runner->was_stopped)
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    if (pt_failed(error))
        return pt_error_add(error, "; kept the results so far in %s", self->folder.path);
    if (runner->faults > 0)
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "%" PRIu64 " of %" PRIu64 " games ended in a rules error; %s",
                          runner->faults, runner->played, runner->fault);
    return true;
}

static bool mark_partial(json_t *summary)
{
    json_t *note = json_string("This is partial: it was stopped before all its games were played.");
    return json_array_insert_new(json_object_get(summary, "notes"), 0, note) == 0 &&
           json_object_set_new(summary, "partial", json_true()) == 0;
}

bool pt_experiment_finish(pt_experiment *experiment, json_t *summary, pt_text *report,
                          const char *replay, pt_error *error)
{
    end_progress(&experiment->runner);
    const pt_memo *memo = &experiment->memo;
    if (experiment->folder.resumed)
        pt_say("Took %" PRIu64 " games from the checkpoint, and played %" PRIu64, memo->recalled,
               memo->added);
    pt_text json = {0};
    if (summary && (!experiment->runner.was_stopped || mark_partial(summary)))
        pt_json_add_text(summary, &json);
    else
        pt_fail_memory(error);
    if (!pt_failed(error) &&
        pt_experiment_check_gain(experiment, pt_read_whole(summary, "games"), error) &&
        pt_memo_end(&experiment->memo, error) &&
        pt_run_folder_finish(&experiment->folder, &json, error)) {
        experiment->awaits_results = false;
        /* The results are shown even if the page cannot be written. */
        pt_error paging = {0};
        bool has_page = write_page(experiment, summary, replay, &paging);
        if (pt_print(pt_flag_value(experiment->arguments, &pt_flag_json) ? &json : report, error))
            *error = paging;
        if (has_page)
            pt_say("Wrote %s/" PT_PAGE_FILE, experiment->folder.path);
    }
    pt_text_free(&json);
    pt_text_free(report);
    json_decref(summary);
    return !pt_failed(error) && check_complete(experiment, error);
}

static bool has_bot_errors(const pt_lineup *lineup)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot && lineup->agents[i].bot->stderr_size > 0)
            return true;
    }
    return false;
}

void pt_experiment_free(pt_experiment *experiment, const pt_error *error)
{
    end_progress(&experiment->runner);
    pt_run_folder *folder = &experiment->folder;
    bool can_go_on =
        folder->resumed || (experiment->memo.added > 0 &&
                            (error->status == PT_INTERRUPTED || error->status == PT_SYSTEM_FAILED));
    pt_memo_close(&experiment->memo);
    /* What a bot wrote may explain why there are no results. */
    if (experiment->awaits_results && !can_go_on && !has_bot_errors(&experiment->match.lineup))
        pt_run_folder_clear(folder, &(pt_error){0});
    pt_resume_advise(experiment->arguments, experiment->command, experiment->match.seed, folder,
                     error);
    pt_run_folder_close(&experiment->folder);
    pt_mishap_free(&experiment->runner.mishap);
    pt_arena_free(&experiment->arena);
    pt_match_free(&experiment->match);
}
