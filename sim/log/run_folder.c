#include "sim/log/run_folder.h"

#include "sim/bots/bot.h"
#include "sim/export/export.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/load/json.h"

#include <errno.h>
#include <unistd.h>

static const char *const run_files[] = {PT_PAGE_FILE, PT_SUMMARY_FILE, PT_GAMES_FILE,
                                        PT_MANIFEST_FILE};

static const char *path_of(pt_run_folder *folder, const char *file)
{
    return pt_file_path(&folder->file_path, folder->path, file);
}

bool pt_run_folder_has_key(const char *path, const char *key)
{
    pt_text file = {0};
    json_t *manifest = pt_json_read(pt_file_path(&file, path, PT_MANIFEST_FILE), &(pt_error){0});
    bool has = json_object_get(manifest, key) != NULL;
    json_decref(manifest);
    pt_text_free(&file);
    return has;
}

/* Whether the run that is in the folder now made the subfolder, if there is one. */
static bool owns_cross_check(pt_run_folder *folder)
{
    return pt_folder_has(folder->path, PT_CROSS_CHECK_FOLDER) &&
           pt_run_folder_has_key(folder->path, "cross_check");
}

static bool check_free(pt_run_folder *folder, const char *file, pt_error *error)
{
    return !pt_folder_has(folder->path, file) ||
           pt_fail(error,
                   "%s is in the way and is not part of a run; move it, or choose another folder "
                   "with --out",
                   path_of(folder, file));
}

/* A run writes its manifest first and removes it last, so a file without one is someone else's. */
static bool make_room(pt_run_folder *folder, bool force, pt_error *error)
{
    if (folder->has_cross_check && !owns_cross_check(folder) &&
        !check_free(folder, PT_CROSS_CHECK_FOLDER, error))
        return false;
    if (pt_folder_has(folder->path, PT_MANIFEST_FILE)) {
        if (force)
            return pt_export_check_page(folder->path, error) && pt_run_folder_clear(folder, error);
        return pt_fail(error,
                       "%s already holds a run; pass --force to replace it, or choose another "
                       "folder with --out",
                       folder->path);
    }
    for (int i = 0; i < PT_COUNT(run_files); i++) {
        if (!check_free(folder, run_files[i], error))
            return false;
    }
    return true;
}

static bool remove_file(pt_run_folder *folder, const char *file, pt_error *error)
{
    const char *path = path_of(folder, file);
    return unlink(path) == 0 || errno == ENOENT || pt_fail_write(error, path);
}

static bool remove_files(pt_run_folder *folder, pt_error *error)
{
    if (!pt_export_remove_replays(folder->path, error))
        return false;
    for (int agent = 1; agent <= PT_MAX_SEATS; agent++) {
        char file[32];
        snprintf(file, sizeof file, PT_STDERR_FILE_FORMAT, agent);
        if (!remove_file(folder, file, error))
            return false;
    }
    for (int i = 0; i < PT_COUNT(run_files); i++) {
        if (!remove_file(folder, run_files[i], error))
            return false;
    }
    return true;
}

static bool remove_cross_check(pt_run_folder *folder, pt_error *error)
{
    pt_run_folder inner = {.path = path_of(folder, PT_CROSS_CHECK_FOLDER)};
    bool removed = pt_export_check_page(inner.path, error) && remove_files(&inner, error);
    /* This fails, and spares the folder, if a user has put files there. */
    rmdir(inner.path);
    pt_run_folder_close(&inner);
    return removed;
}

bool pt_run_folder_clear(pt_run_folder *folder, pt_error *error)
{
    return (!owns_cross_check(folder) || remove_cross_check(folder, error)) &&
           remove_files(folder, error);
}

bool pt_run_folder_open(pt_run_folder *folder, const pt_text *manifest, bool force, pt_error *error)
{
    return pt_make_folders_for(path_of(folder, PT_MANIFEST_FILE), error) &&
           make_room(folder, force, error) &&
           pt_file_write_new(path_of(folder, PT_MANIFEST_FILE), manifest->bytes, manifest->length,
                             error);
}

static bool open_games(pt_run_folder *folder)
{
    folder->games = fopen(path_of(folder, PT_GAMES_FILE), "wbx");
    /* Records come in large blocks of whole lines, which a buffer would only copy and split. */
    return folder->games && setvbuf(folder->games, NULL, _IONBF, 0) == 0;
}

bool pt_run_folder_add_games(pt_run_folder *folder, const pt_text *records, pt_error *error)
{
    if (records->length == 0)
        return true;
    if ((folder->games || open_games(folder)) &&
        fwrite(records->bytes, records->length, 1, folder->games) == 1)
        return true;
    return pt_fail_write(error, path_of(folder, PT_GAMES_FILE));
}

bool pt_run_folder_end_games(pt_run_folder *folder, pt_error *error)
{
    FILE *games = folder->games;
    folder->games = NULL;
    return !games || fclose(games) == 0 || pt_fail_write(error, path_of(folder, PT_GAMES_FILE));
}

bool pt_run_folder_finish(pt_run_folder *folder, const pt_text *summary, pt_error *error)
{
    return pt_run_folder_end_games(folder, error) &&
           pt_replace_file(folder->path, PT_SUMMARY_FILE, summary, error);
}

void pt_run_folder_close(pt_run_folder *folder)
{
    if (folder->games)
        fclose(folder->games);
    pt_text_free(&folder->file_path);
    *folder = (pt_run_folder){0};
}
