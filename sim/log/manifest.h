/* run.json: what a run was asked to do, with the full rules in force. */
#ifndef PT_SIM_LOG_MANIFEST_H
#define PT_SIM_LOG_MANIFEST_H

#include "sim/log/plan.h"

/* It covers games.jsonl too. */
enum { PT_RUN_FORMAT = 1 };
enum { PT_SUMMARY_FORMAT = 1 };

/* Appends the file's text. `settings` is a list that tells readers how the rules were edited. */
bool pt_manifest_print(const pt_match *match, const pt_run_plan *plan, json_t *settings,
                       pt_text *out, pt_error *error);

/* Sets up `match` from the run in `folder`, with its agents' names alone. The caller frees
 * the match and the plan, even after a failure. */
bool pt_manifest_read(const char *folder, const pt_catalogue_entry *catalogue, pt_match *match,
                      pt_run_plan *plan, pt_error *error);

/* Holds that the folder's run.json, which may be an experiment's, has a format that we read. */
bool pt_check_manifest_format(const char *folder, pt_error *error);

/* Fails for a summary of a newer format, and for nothing else. It may be NULL. */
bool pt_check_summary_format(json_t *summary, pt_error *error);

/* The same for the summary in a folder. */
bool pt_check_summary_file(const char *folder, pt_error *error);

#endif
