#include "sim/cli/resume.h"

#include "analysis/checks/sections.h"
#include "analysis/compare/sprt.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/commands/run_job.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/log/same_run.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#define RESULTS_FOLDER "results"

const pt_flag pt_flag_resume = {
    "--resume", NULL,
    "go on with the run in the folder; more --games extend it, but for a shard or tune", false};

/* How well a run suits the command, from worst to best. */
typedef enum { NO_RUN, OTHER_GAMES, FINISHED, UNFINISHED } fit;

typedef struct {
    const char *command;
    json_t *asked; /* some keys of the run.json that the command would write */

    fit fit; /* and the rest, of the best run so far */
    struct timespec made;
    uint64_t seed;
} search;

static bool is_later(struct timespec time, struct timespec other)
{
    return time.tv_sec != other.tv_sec ? time.tv_sec > other.tv_sec : time.tv_nsec > other.tv_nsec;
}

static bool has_same_games(const json_t *manifest, const json_t *asked)
{
    for (const char *const *key = PT_WORDS("rules", "settings", "agents", "max_turns"); *key;
         key++) {
        if (!json_equal(json_object_get(manifest, *key), json_object_get(asked, *key)))
            return false;
    }
    return true;
}

static bool is_finished(const json_t *manifest, const json_t *summary)
{
    if (!summary || json_object_get(summary, "partial") ||
        (json_object_get(manifest, "cross_check") && !json_object_get(summary, "cross_check")))
        return false;
    const char *verdict = pt_read_text(json_object_get(summary, "sprt"), "verdict");
    return pt_read_whole(summary, "games") >= pt_read_whole(manifest, "games") ||
           json_is_true(json_object_get(json_object_get(summary, "precision"), "reached")) ||
           (*verdict && strcmp(verdict, pt_sprt_verdict_names[PT_SPRT_UNDECIDED]) != 0);
}

static fit fit_of(const search *self, const char *folder, const json_t *manifest)
{
    if (strcmp(pt_manifest_command(manifest), self->command) != 0)
        return NO_RUN;
    if (!has_same_games(manifest, self->asked))
        return OTHER_GAMES;
    json_t *summary = pt_run_folder_peek(folder, PT_SUMMARY_FILE);
    fit found = is_finished(manifest, summary) ? FINISHED : UNFINISHED;
    json_decref(summary);
    return found;
}

static void offer_folder(search *self, const char *folder)
{
    pt_text path = {0};
    pt_error error = {0};
    pt_node manifest = {.json = pt_run_folder_peek(folder, PT_MANIFEST_FILE), .error = &error};
    uint64_t seed = pt_read_u64(&manifest, "seed");
    fit found = pt_failed(&error) ? NO_RUN : fit_of(self, folder, manifest.json);
    struct stat status;
    if (found != NO_RUN && stat(pt_file_path(&path, folder, PT_MANIFEST_FILE), &status) == 0 &&
        (found > self->fit || (found == self->fit && !is_later(self->made, status.st_mtim))))
        *self = (search){self->command, self->asked, found, status.st_mtim, seed};
    json_decref(manifest.json);
    pt_text_free(&path);
}

static bool is_usual_name(const char *name, const char *stem)
{
    size_t length = strlen(stem);
    if (strncmp(name, stem, length) != 0 || name[length] != '-')
        return false;
    const char *seed = name + length + 1;
    return *seed && !seed[strspn(seed, "0123456789")];
}

static void offer_usual_folders(search *self, const char *stem)
{
    DIR *results = opendir(RESULTS_FOLDER);
    if (!results)
        return;
    pt_text path = {0};
    for (const struct dirent *entry = readdir(results); entry; entry = readdir(results)) {
        if (is_usual_name(entry->d_name, stem))
            offer_folder(self, pt_file_path(&path, RESULTS_FOLDER, entry->d_name));
    }
    pt_text_free(&path);
    closedir(results);
}

void pt_resume_find_seed(const pt_arguments *arguments, pt_destination destination, pt_match *match)
{
    if (!pt_flag_value(arguments, &pt_flag_resume) || pt_flag_value(arguments, &pt_flag_seed))
        return;
    search best = {.command = destination.command,
                   .asked = json_pack("{so}", "settings", pt_match_settings(arguments)),
                   .seed = match->seed};
    pt_match_save(match, best.asked, &(pt_error){0});
    if (destination.out)
        offer_folder(&best, destination.out);
    else
        offer_usual_folders(&best, destination.stem);
    match->seed = best.seed;
    json_decref(best.asked);
}

void pt_resume_say_if_checkpoint_is_stale(const pt_run_folder *folder)
{
    if (folder->other_release[0])
        pt_say("%s was made by %s and keeps no log, so its games are played again", folder->path,
               folder->other_release);
}

void pt_resume_advise(const pt_arguments *arguments, const char *command, uint64_t seed,
                      const pt_run_folder *folder, const pt_error *error)
{
    if (!folder->has_run || (error->status != PT_INTERRUPTED && error->status != PT_SYSTEM_FAILED))
        return;
    pt_arguments again = *arguments;
    again.count = 0;
    again.given = calloc((size_t)arguments->count + 1, sizeof *again.given);
    if (!again.given)
        return;
    for (int i = 0; i < arguments->count; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (flag != &pt_flag_force && flag != &pt_flag_resume)
            again.given[again.count++] = arguments->given[i];
    }
    pt_text words = {0};
    pt_export_add_command(&words, &again, command, seed);
    pt_say("Go on from here:");
    fprintf(stderr, " %s %s\n", pt_text_string(&words), pt_flag_resume.name);
    pt_text_free(&words);
    free(again.given);
}
