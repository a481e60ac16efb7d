/* A run and its analysis. Its games come from play or from its log, and all that follows from them
 * is the same either way. */
#ifndef PT_SIM_RUNS_RUN_H
#define PT_SIM_RUNS_RUN_H

#include "analysis/export/front.h"
#include "analysis/summary.h"
#include "sim/batch/batch.h"
#include "sim/log/plan.h"

/* Start from {0}, and free it however far it got. */
typedef struct {
    pt_text folder;
    pt_match match;
    pt_run_plan plan;

    pt_batch_totals totals; /* the tally is the run's own */
    pt_contest *contest;    /* only in a comparison */
    json_t *faults;         /* its keys hold the text of rules errors that were read from a file */

    pt_summary *summary;
    pt_standings standings;
    json_t *json;             /* as in summary.json */
    const char *caution;      /* NULL, or one of its notes, which is to head the report */
    pt_replay_links links;    /* see replays.h */
    pt_error replays_failure; /* if the system kept one of those pages from being written */
} pt_run;

/* Sets the folder's path, without any slash at its end. */
void pt_run_set_folder(pt_run *run, const char *path);

/* Once the run has its match and plan: sets that to `out`, or if it is NULL to the usual one. */
void pt_run_choose_folder(pt_run *run, const char *out);

const char *pt_run_folder_path(const pt_run *run);

/* Once the match and the plan are set: makes the totals, and a comparison's contest, with no games,
 * in place of any that it had. */
bool pt_run_start(pt_run *run, pt_error *error);

/* An empty tally for a few games that are then merged into the run's; NULL when out of memory. */
pt_tally *pt_run_create_part(const pt_run *run);

/* The same for a tally like the run's own. */
pt_tally *pt_run_create_whole(const pt_run *run);

/* Adds games that the run does not have yet, wherever they come among its own. */
void pt_run_add_games(pt_run *run, const pt_batch_totals *more);

uint64_t pt_run_games(const pt_run *run);

/* Analyses the games so far, in place of any earlier analysis. */
bool pt_run_analyse(pt_run *run, pt_error *error);

/* After analysis: whether it has all the games that it was to play. */
bool pt_run_is_complete(const pt_run *run);

void pt_run_free(pt_run *run);

#endif
