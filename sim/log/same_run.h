/* Whether a command asks for the run that a folder has begun, or for more of it. */
#ifndef PT_SIM_LOG_SAME_RUN_H
#define PT_SIM_LOG_SAME_RUN_H

#include "engine/error.h"
#include "engine/text.h"

#include <jansson.h>

/* The name of the command that wrote a run.json, or "". */
const char *pt_manifest_command(const json_t *manifest);

/* Holds that the run of `manifest`, the text of a run.json, starts with all the games that the one
 * in `folder` can have played. The error names the first differences. Whether another release's
 * agents play the same is left to the caller. */
bool pt_check_same_run(const char *folder, const pt_text *manifest, pt_error *error);

/* Holds that two of run.json ask for just the same, in whatever words. */
bool pt_check_equal_runs(const json_t *first, const json_t *second, pt_error *error);

#endif
