/* A summary's other forms: report.html and CSV files. Both are made from its JSON alone, which may
 * be that of a run, a comparison or an experiment. Neither replaces a file that we did not write.
 */
#ifndef PT_SIM_EXPORT_EXPORT_H
#define PT_SIM_EXPORT_EXPORT_H

#include "analysis/export/front.h"
#include "sim/cli/arguments.h"

#include <jansson.h>

#define PT_PAGE_FILE "report.html"

/* Appends the command `name` as it was typed, quoted for a shell. If it has no --seed, `seed` is
 * added, so that it gives the same results again. */
void pt_export_add_command(pt_text *out, const pt_arguments *arguments, const char *name,
                           uint64_t seed);

/* Replaces FOLDER/report.html atomically. `command` made the summary. `replay` is the command that
 * tells one of its games once " --game N" is added, such as "playtest replay results/pig-7", or
 * NULL if there is none. Leading spaces in either are dropped. */
bool pt_export_page(const char *folder, const json_t *summary, const char *command,
                    const char *replay, pt_error *error);

/* The same, with links to the pages that pt_export_replay wrote. */
bool pt_export_linked_page(const char *folder, const json_t *summary, const char *command,
                           const char *replay, const pt_replay_links *links, pt_error *error);

/* Replaces a game's page in FOLDER/replays. */
bool pt_export_replay(const char *folder, uint64_t game, const pt_text *page, pt_error *error);

/* Removes all such pages, and their folder unless a user has put other files there. */
bool pt_export_remove_replays(const char *folder, pt_error *error);

/* Succeeds if FOLDER/report.html is missing or is a page of ours. */
bool pt_export_check_page(const char *folder, pt_error *error);

/* Writes a CSV file for each table into `folder`, which is made if need be, and tables.csv, which
 * lists them. The files of an earlier export are replaced, unless they have been edited since. */
bool pt_export_csv(const char *folder, const json_t *summary, pt_error *error);

#endif
