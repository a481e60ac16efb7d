#include "sim/cli/resume.h"

#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/commands/run_job.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/same_run.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#define RESULTS_FOLDER "results"

const pt_flag pt_flag_resume = {
    "--resume", NULL, "go on with the run in the folder, to its end or to more --games", false};

typedef struct {
    const char *command;
    struct timespec made;
    uint64_t seed;
} newest_run;

static bool is_later(struct timespec time, struct timespec other)
{
    return time.tv_sec != other.tv_sec ? time.tv_sec > other.tv_sec : time.tv_nsec > other.tv_nsec;
}

static void offer_folder(newest_run *newest, const char *folder)
{
    pt_text text = {0};
    const char *path = pt_file_path(&text, folder, PT_MANIFEST_FILE);
    struct stat status;
    if (stat(path, &status) == 0 && !is_later(newest->made, status.st_mtim)) {
        pt_error error = {0};
        pt_node manifest = {.json = pt_json_read(path, &error), .error = &error};
        uint64_t seed = pt_read_u64(&manifest, "seed");
        if (!pt_failed(&error) && strcmp(pt_manifest_command(manifest.json), newest->command) == 0)
            *newest = (newest_run){newest->command, status.st_mtim, seed};
        json_decref(manifest.json);
    }
    pt_text_free(&text);
}

static bool is_usual_name(const char *name, const char *stem)
{
    size_t length = strlen(stem);
    if (strncmp(name, stem, length) != 0 || name[length] != '-')
        return false;
    const char *seed = name + length + 1;
    return *seed && !seed[strspn(seed, "0123456789")];
}

static void offer_usual_folders(newest_run *newest, const char *stem)
{
    DIR *results = opendir(RESULTS_FOLDER);
    if (!results)
        return;
    pt_text path = {0};
    for (const struct dirent *entry = readdir(results); entry; entry = readdir(results)) {
        if (is_usual_name(entry->d_name, stem))
            offer_folder(newest, pt_file_path(&path, RESULTS_FOLDER, entry->d_name));
    }
    pt_text_free(&path);
    closedir(results);
}

void pt_resume_find_seed(const pt_arguments *arguments, pt_destination destination, uint64_t *seed)
{
    if (!pt_flag_value(arguments, &pt_flag_resume) || pt_flag_value(arguments, &pt_flag_seed))
        return;
    newest_run newest = {.command = destination.command, .seed = *seed};
    if (destination.out)
        offer_folder(&newest, destination.out);
    else
        offer_usual_folders(&newest, destination.stem);
    *seed = newest.seed;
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
