#include "sim/log/run_folder.h"

#include "analysis/checks/sections.h"
#include "sim/bots/bot.h"
#include "sim/export/export.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/checkpoint.h"
#include "sim/log/same_run.h"
#include "sim/version.h"

#include <errno.h>
#include <unistd.h>

static const char *const run_files[] = {PT_PAGE_FILE,       PT_SUMMARY_FILE,
                                        PT_GAMES_FILE,      PT_COMPRESSED_GAMES_FILE,
                                        PT_CHECKPOINT_FILE, PT_MANIFEST_FILE};

static const char *path_of(pt_run_folder *folder, const char *file)
{
    return pt_file_path(&folder->file_path, folder->path, file);
}

static bool has_only_compressed_games(const char *folder)
{
    return !pt_folder_has(folder, PT_GAMES_FILE) && pt_folder_has(folder, PT_COMPRESSED_GAMES_FILE);
}

const char *pt_games_path(pt_text *out, const char *folder)
{
    return pt_file_path(
        out, folder, has_only_compressed_games(folder) ? PT_COMPRESSED_GAMES_FILE : PT_GAMES_FILE);
}

json_t *pt_run_folder_peek(const char *path, const char *file)
{
    pt_text text = {0};
    json_t *json = pt_json_read(pt_file_path(&text, path, file), &(pt_error){0});
    pt_text_free(&text);
    return json;
}

bool pt_run_folder_has_key(const char *path, const char *key)
{
    json_t *manifest = pt_run_folder_peek(path, PT_MANIFEST_FILE);
    bool has = json_object_get(manifest, key) != NULL;
    json_decref(manifest);
    return has;
}

uint64_t pt_run_folder_games_summarised(const char *path)
{
    json_t *summary = pt_run_folder_peek(path, PT_SUMMARY_FILE);
    uint64_t games = pt_read_whole(summary, "games");
    json_decref(summary);
    return games;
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
                       "%s already holds a run; %spass --force to replace it, or choose another "
                       "folder with --out",
                       folder->path, folder->could_resume ? "add --resume to go on with it, " : "");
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

static bool claim(pt_run_folder *folder, pt_error *error)
{
    if (!pt_lock_take(&folder->lock, folder->path, error))
        return false;
    pt_remove_drafts(folder->path);
    pt_remove_drafts(path_of(folder, PT_REPLAYS_FOLDER));
    return true;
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
    bool removed = pt_export_check_page(inner.path, error) && claim(&inner, error) &&
                   remove_files(&inner, error);
    pt_lock_release(&inner.lock);
    /* This fails, and spares the folder, if a user has put files there. */
    rmdir(inner.path);
    pt_run_folder_close(&inner);
    return removed;
}

bool pt_run_folder_clear(pt_run_folder *folder, pt_error *error)
{
    folder->has_run = false;
    return (!owns_cross_check(folder) || remove_cross_check(folder, error)) &&
           remove_files(folder, error);
}

static void note_release(pt_run_folder *folder)
{
    json_t *manifest = pt_run_folder_peek(folder->path, PT_MANIFEST_FILE);
    const char *release = pt_read_text(manifest, "program_version");
    if (strcmp(release, PT_VERSION) != 0)
        snprintf(folder->other_release, sizeof folder->other_release, "playtest %.*s",
                 pt_text_fit(release, 40), release);
    json_decref(manifest);
}

static bool reopen(pt_run_folder *folder, const pt_text *manifest, pt_error *error)
{
    if (!pt_check_same_run(folder->path, manifest, error) ||
        !pt_export_check_page(folder->path, error))
        return false;
    if (pt_folder_has(folder->path, PT_GAMES_FILE) &&
        pt_folder_has(folder->path, PT_COMPRESSED_GAMES_FILE))
        return pt_fail(error,
                       "%s has both " PT_GAMES_FILE " and " PT_COMPRESSED_GAMES_FILE
                       "; remove the one that is not to go on",
                       folder->path);
    if (pt_file_exists(pt_games_path(&folder->file_path, folder->path)))
        folder->compress = has_only_compressed_games(folder->path);
    pt_text_add_bytes(&folder->manifest, manifest->bytes, manifest->length);
    note_release(folder);
    folder->resumed = true;
    return true;
}

bool pt_run_folder_open(pt_run_folder *folder, const pt_text *manifest, bool force, pt_error *error)
{
    if (!pt_make_folders_for(path_of(folder, PT_MANIFEST_FILE), error) || !claim(folder, error))
        return false;
    if (folder->resume && pt_folder_has(folder->path, PT_MANIFEST_FILE))
        folder->has_run = reopen(folder, manifest, error);
    else
        folder->has_run = make_room(folder, force, error) &&
                          pt_replace_file(folder->path, PT_MANIFEST_FILE, manifest, error);
    return folder->has_run;
}

static bool open_games(pt_run_folder *folder, uint64_t games, pt_error *error)
{
    const char *path = path_of(folder, folder->compress ? PT_COMPRESSED_GAMES_FILE : PT_GAMES_FILE);
    return pt_log_writer_open(&folder->games, path, games, error);
}

bool pt_run_folder_go_on(pt_run_folder *folder, uint64_t logged_games, pt_error *error)
{
    return (logged_games == 0 || open_games(folder, logged_games, error)) &&
           pt_replace_file(folder->path, PT_MANIFEST_FILE, &folder->manifest, error);
}

bool pt_run_folder_drop_summary(pt_run_folder *folder, pt_error *error)
{
    return pt_export_remove_replays(folder->path, error) &&
           remove_file(folder, PT_PAGE_FILE, error) && remove_file(folder, PT_SUMMARY_FILE, error);
}

bool pt_run_folder_add_games(pt_run_folder *folder, const pt_text *records, pt_error *error)
{
    if (records->length == 0)
        return true;
    return (folder->games.file.is_open || open_games(folder, 0, error)) &&
           pt_log_writer_add(&folder->games, records, error);
}

bool pt_run_folder_end_games(pt_run_folder *folder, pt_error *error)
{
    return pt_log_writer_end(&folder->games, error);
}

bool pt_run_folder_finish(pt_run_folder *folder, const pt_text *summary, pt_error *error)
{
    return pt_run_folder_end_games(folder, error) &&
           pt_replace_file(folder->path, PT_SUMMARY_FILE, summary, error);
}

void pt_run_folder_close(pt_run_folder *folder)
{
    pt_log_writer_close(&folder->games);
    pt_lock_release(&folder->lock);
    pt_text_free(&folder->manifest);
    pt_text_free(&folder->file_path);
    *folder = (pt_run_folder){0};
}
