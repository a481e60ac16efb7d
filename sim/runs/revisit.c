#include "sim/runs/revisit.h"

#include "analysis/checks/sections.h"
#include "sim/cli/console.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/checkpoint.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/runs/reading.h"
#include "sim/runs/saved_totals.h"

#include <inttypes.h>

bool pt_revisit_open(pt_revisit *revisit, const char *folder, pt_error *error)
{
    pt_run *run = &revisit->run;
    pt_run_set_folder(run, folder);
    pt_text path = {0};
    revisit->stored = pt_json_read(pt_file_path(&path, folder, PT_SUMMARY_FILE), &(pt_error){0});
    if (pt_manifest_read(pt_run_folder_path(run), pt_catalogue, &run->match, &run->plan, error) &&
        !pt_check_summary_format(revisit->stored, error))
        pt_error_place(error, "%s", pt_text_string(&path));
    pt_text_free(&path);
    return !pt_failed(error);
}

static bool is_filtered(const pt_run *run, const pt_reading_notes *notes)
{
    return notes->last_game > pt_plan_skipped(&run->plan) + pt_run_games(run);
}

/* A run's first games are a fair sample, and the same as a shorter run. A choice among them is not,
 * so the summary itself says so. */
static bool note_filter(pt_run *run, const pt_reading_notes *notes, pt_error *error)
{
    json_t *note = json_sprintf("The log was filtered: these figures are of %s of games %" PRIu64
                                " to %" PRIu64 ", and need not hold for the run.",
                                pt_figure_count(pt_run_games(run)).text,
                                pt_plan_skipped(&run->plan) + 1, notes->last_game);
    run->caution = json_string_value(note);
    return json_array_insert_new(json_object_get(run->json, "notes"), 0, note) == 0 ||
           pt_fail_memory(error);
}

static void say_what_is_missing(const pt_run *run, const pt_reading_notes *notes)
{
    const char *folder = pt_run_folder_path(run);
    if (notes->was_cut)
        pt_say("Left out the last line of the log of %s, which was cut short", folder);
    if (notes->left_out > 0)
        pt_say("Left out %" PRIu64 " game%s of %s whose blocks are not whole and in order",
               notes->left_out, notes->left_out == 1 ? "" : "s", folder);
    if (is_filtered(run, notes))
        pt_say("The log of %s is filtered: it lacks some games", folder);
    else if (!pt_run_is_complete(run))
        pt_say("The %s of %s is partial: it has the first %" PRIu64 " of %s%" PRIu64 " games",
               run->plan.log == PT_LOG_NONE ? "checkpoint" : "log", folder, pt_run_games(run),
               run->plan.precision > 0 || run->plan.has_test ? "at most " : "",
               pt_plan_share(&run->plan));
}

static bool analyse_totals(pt_run *run, uint64_t stored_games, pt_error *error)
{
    if (!pt_run_load_totals(run, error))
        return false;
    if (pt_run_games(run) == 0 || pt_run_games(run) < stored_games)
        return true;
    pt_say(
        "%s was run with --log none and keeps no records, so this is from its " PT_CHECKPOINT_FILE,
        pt_run_folder_path(run));
    if (!pt_run_analyse(run, error))
        return false;
    say_what_is_missing(run, &(pt_reading_notes){0});
    return true;
}

static bool check_has_log(const pt_run *run, pt_error *error)
{
    const char *folder = pt_run_folder_path(run);
    return pt_folder_has(folder, PT_GAMES_FILE) ||
           pt_folder_has(folder, PT_COMPRESSED_GAMES_FILE) ||
           pt_fail(error,
                   "%s has no " PT_GAMES_FILE ": it was removed, or no game had ended; to play the "
                   "games, give the run's own command with --resume",
                   folder);
}

bool pt_revisit_analyse(pt_revisit *revisit, int threads, pt_error *error)
{
    pt_run *run = &revisit->run;
    uint64_t stored_games = pt_read_whole(revisit->stored, "games");
    if (!pt_run_start(run, error))
        return false;
    if (run->plan.log == PT_LOG_NONE)
        return analyse_totals(run, stored_games, error);
    pt_reading_notes notes;
    if (!check_has_log(run, error) ||
        !pt_run_read_log(run, threads, stored_games ? stored_games : pt_plan_share(&run->plan),
                         &notes, error) ||
        !pt_run_analyse(run, error))
        return false;
    if (is_filtered(run, &notes) && !note_filter(run, &notes, error))
        return false;
    say_what_is_missing(run, &notes);
    return true;
}

static uint64_t cross_check_games(const json_t *summary)
{
    return pt_read_whole(json_object_get(summary, "cross_check"), "games");
}

const char *pt_revisit_loss(const pt_revisit *revisit)
{
    const json_t *stored = revisit->stored;
    const json_t *fresh = revisit->run.json;
    uint64_t games = pt_run_games(&revisit->run);
    if (pt_read_whole(stored, "games") > games)
        return "is of more games than the log now has";
    if (pt_read_whole(stored, "games") == games &&
        !pt_name_equal(pt_read_text(stored, "digest"), pt_read_text(fresh, "digest")))
        return "is of other games than the log now has";
    if (cross_check_games(stored) > cross_check_games(fresh))
        return "has a cross-check of more games than are now kept";
    return NULL;
}

void pt_revisit_free(pt_revisit *revisit)
{
    json_decref(revisit->stored);
    pt_run_free(&revisit->run);
}
