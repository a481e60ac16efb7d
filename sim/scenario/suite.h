/* Runs scenarios, and gathers their results. docs/scenarios.md gives the format. */
#ifndef PT_SIM_SCENARIO_SUITE_H
#define PT_SIM_SCENARIO_SUITE_H

#include "sim/catalogue.h"
#include "sim/load/pack.h"

/* All is borrowed. Only `catalogue` is required. */
typedef struct {
    const pt_catalogue_entry *catalogue;
    const char *rules; /* a GAME to use in place of each scenario's own */
    const char *name;  /* only scenarios with this in their name or their file's */
    bool all_stories;  /* keep the stories of those that pass too */

    /* Edits each pack, before a scenario's own settings. */
    bool (*edit)(const void *user, pt_pack *pack, pt_error *error);
    const void *user;
} pt_suite_options;

typedef struct pt_suite pt_suite;

/* NULL when out of memory. */
pt_suite *pt_suite_create(const pt_suite_options *options);
void pt_suite_destroy(pt_suite *suite);

/* Runs a file, a folder, a pack or a shipped game's scenarios. What is wrong with a scenario or its
 * file becomes a result; this fails only if `path` holds no scenarios, or the system does. */
bool pt_suite_run_path(pt_suite *suite, const char *path, pt_error *error);

/* The same for the bytes of a file that is taken to lie at `path`. */
bool pt_suite_run_bytes(pt_suite *suite, const char *path, const char *bytes, size_t size,
                        pt_error *error);

/* The results so far, borrowed:
 *
 *     {"format", "passed", "failed", "errors", "scenarios": [
 *         {"name", "file", "result": "passed" | "failed" | "error",
 *          "problems": [{"file", "line", "path", "message", "expected", "actual"}],
 *          "story": [line]}]}
 *
 * A problem has "expected" and "actual" where values were compared. */
json_t *pt_suite_results(const pt_suite *suite);

/* PT_BAD_INPUT if any scenario had an error, else PT_CHECK_FAILED if any failed, else PT_OK. */
pt_status pt_suite_status(const pt_suite *suite);

#endif
