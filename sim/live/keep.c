#include "sim/live/keep.h"

#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/runs/output.h"

#include <inttypes.h>

void pt_live_add_usual_path(const pt_live *live, int number, const char *ending, pt_text *out)
{
    pt_text_printf(out, "results/%s-%" PRIu64 "-play", live->match.rules->game->name,
                   live->match.seed);
    if (number > 1)
        pt_text_printf(out, "-%d", number);
    pt_text_add(out, ending);
}

static bool file_holds(const char *folder, const char *name, const pt_text *content)
{
    pt_text path = {0};
    pt_text found = {0};
    bool holds = pt_file_read(pt_file_path(&path, folder, name), &found, &(pt_error){0}) &&
                 found.length == content->length &&
                 (found.length == 0 || memcmp(found.bytes, content->bytes, found.length) == 0);
    pt_text_free(&found);
    pt_text_free(&path);
    return holds;
}

static bool holds_game(const char *folder, const pt_live *live, const pt_text *manifest)
{
    return file_holds(folder, PT_MANIFEST_FILE, manifest) &&
           file_holds(folder, PT_GAMES_FILE, &live->record);
}

/* As a writer that was killed leaves it. */
static bool awaits_game(const char *folder, const pt_text *manifest)
{
    return file_holds(folder, PT_MANIFEST_FILE, manifest) &&
           (!pt_folder_has(folder, PT_GAMES_FILE) ||
            file_holds(folder, PT_GAMES_FILE, &(pt_text){0}));
}

static void choose_folder(pt_run *run, const pt_live *live, const pt_text *manifest)
{
    pt_text path = {0};
    for (int number = 1; !path.failed; number++) {
        pt_text_clear(&path);
        pt_live_add_usual_path(live, number, "", &path);
        const char *folder = pt_text_string(&path);
        if (!pt_file_exists(folder) || holds_game(folder, live, manifest) ||
            awaits_game(folder, manifest))
            break;
    }
    pt_run_set_folder(run, pt_text_string(&path));
    run->folder.failed |= path.failed;
    pt_text_free(&path);
}

static bool write_game(const char *path, const pt_live *live, const pt_text *manifest, bool force,
                       pt_error *error)
{
    pt_run_folder folder = {.path = path};
    bool written = pt_run_folder_open(&folder, manifest, force, error) &&
                   pt_run_folder_add_games(&folder, &live->record, error) &&
                   pt_run_folder_end_games(&folder, error);
    pt_run_folder_close(&folder);
    return written;
}

static bool write_run(pt_run *run, const pt_live *live, const pt_text *manifest, bool force,
                      pt_error *error)
{
    if (!pt_run_start(run, error))
        return false;
    const char *path = pt_run_folder_path(run);
    if (!holds_game(path, live, manifest) &&
        !write_game(path, live, manifest, force || awaits_game(path, manifest), error))
        return false;
    if (pt_folder_has(path, PT_PAGE_FILE))
        return true;
    pt_tally_add(run->totals.tally, &live->table->result);
    return pt_run_analyse(run, error) && pt_run_write(run, &(pt_arguments){0}, error);
}

bool pt_live_keep(const pt_live *live, const char *folder, bool force, pt_text *kept_in,
                  pt_error *error)
{
    if (live->options > 0)
        return pt_fail(error, "the game has not ended");
    pt_run run = {
        .match = live->match, /* borrowed */
        .plan =
            {
                .games = 1,
                .deal = live->table->deal > 1 ? live->table->deal : 0,
                .log = PT_LOG_MOVES,
                .command = json_incref(live->command),
            },
    };
    json_t *settings = live->settings ? json_incref(live->settings) : json_array();
    pt_text manifest = {0};
    if (pt_manifest_print(&run.match, &run.plan, settings, &manifest, error)) {
        if (folder)
            pt_run_set_folder(&run, folder);
        else
            choose_folder(&run, live, &manifest);
        if (write_run(&run, live, &manifest, force, error))
            pt_text_add(kept_in, pt_run_folder_path(&run));
    }
    pt_text_free(&manifest);
    json_decref(settings);

    /* The run's totals borrow the rules, which outlive them in the live game. */
    run.match = (pt_match){0};
    pt_run_free(&run);
    return !pt_failed(error);
}
