/* Writes a run's folder. It touches no file there but the run's own. */
#ifndef PT_SIM_LOG_RUN_FOLDER_H
#define PT_SIM_LOG_RUN_FOLDER_H

#include "engine/error.h"
#include "engine/text.h"

#include <stdio.h>

#define PT_MANIFEST_FILE "run.json"
#define PT_GAMES_FILE "games.jsonl"
#define PT_SUMMARY_FILE "summary.json"
#define PT_CROSS_CHECK_FOLDER "cross-check"

/* Start from {.path}, which is borrowed, and close it whether or not it opened. */
typedef struct {
    const char *path;
    bool has_cross_check; /* whether to claim that subfolder too */
    FILE *games;
    pt_text file_path;
} pt_run_folder;

/* Whether the folder at `path` has a manifest that can be read, with this key at its top. */
bool pt_run_folder_has_key(const char *path, const char *key);

/* Makes the folder and writes the manifest. An earlier run there is refused, or with `force`
 * removed. */
bool pt_run_folder_open(pt_run_folder *folder, const pt_text *manifest, bool force,
                        pt_error *error);

bool pt_run_folder_add_games(pt_run_folder *folder, const pt_text *records, pt_error *error);

/* Comes before the summary is written, so that a summary stands only beside all of its games. */
bool pt_run_folder_end_games(pt_run_folder *folder, pt_error *error);

/* Ends the games, and writes a new summary. */
bool pt_run_folder_finish(pt_run_folder *folder, const pt_text *summary, pt_error *error);

/* Removes the run's files and its cross-check, for a run that has nothing to keep. */
bool pt_run_folder_clear(pt_run_folder *folder, pt_error *error);

void pt_run_folder_close(pt_run_folder *folder);

#endif
