/* Writes a run's folder. It touches no file there but the run's own. */
#ifndef PT_SIM_LOG_RUN_FOLDER_H
#define PT_SIM_LOG_RUN_FOLDER_H

#include "sim/log/lock.h"
#include "sim/log/log_writer.h"

#include <jansson.h>

#define PT_MANIFEST_FILE "run.json"
#define PT_GAMES_FILE "games.jsonl"
#define PT_COMPRESSED_GAMES_FILE "games.jsonl.zst"
#define PT_SUMMARY_FILE "summary.json"
#define PT_CROSS_CHECK_FOLDER "cross-check"

/* Start from {.path}, which is borrowed, and close it whether or not it opened. */
typedef struct {
    const char *path;
    bool has_cross_check; /* whether to claim that subfolder too */
    bool compress;        /* for a log that is new; one that is there keeps its form */
    bool could_resume;    /* whether the command has that flag, for a refusal to name */
    bool resume;          /* whether to go on with a run that is there */

    bool has_run;           /* it is open, and has not been cleared */
    bool resumed;           /* the run was there before */
    char other_release[64]; /* "", or such as "playtest 0.1.0", if that one made the run */
    pt_lock lock;
    pt_log_writer games;
    pt_text manifest; /* that a resumed run is to get */
    pt_text file_path;
} pt_run_folder;

/* Sets `out` to the path of a run's log, and returns its string. That is the compressed one only if
 * it is the only one there. */
const char *pt_games_path(pt_text *out, const char *folder);

/* A JSON file of the folder at `path`, or NULL if it cannot be read. The caller owns it. */
json_t *pt_run_folder_peek(const char *path, const char *file);

/* 0 if the folder at `path` has no summary that can be read. */
uint64_t pt_run_folder_games_summarised(const char *path);

/* Whether the folder at `path` has a manifest that can be read, with this key at its top. */
bool pt_run_folder_has_key(const char *path, const char *key);

/* Makes the folder, locks it until it is closed, and writes the manifest. An earlier run there is
 * refused, or with `force` removed. With `resume` it is instead left as it is if the manifest asks
 * for the same games, and refused if not. */
bool pt_run_folder_open(pt_run_folder *folder, const pt_text *manifest, bool force,
                        pt_error *error);

/* For a run that was resumed, once its games have been read: gives it the new manifest, and makes
 * the log go on after its first `logged_games`. */
bool pt_run_folder_go_on(pt_run_folder *folder, uint64_t logged_games, pt_error *error);

/* For a log that is about to outgrow them: removes the summary and the pages. */
bool pt_run_folder_drop_summary(pt_run_folder *folder, pt_error *error);

bool pt_run_folder_add_games(pt_run_folder *folder, const pt_text *records, pt_error *error);

/* Comes before the summary is written, so that a summary stands only beside all of its games. */
bool pt_run_folder_end_games(pt_run_folder *folder, pt_error *error);

/* Ends the games, and writes a new summary. */
bool pt_run_folder_finish(pt_run_folder *folder, const pt_text *summary, pt_error *error);

/* Removes the run's files and its cross-check, for a run that has nothing to keep. */
bool pt_run_folder_clear(pt_run_folder *folder, pt_error *error);

void pt_run_folder_close(pt_run_folder *folder);

#endif
