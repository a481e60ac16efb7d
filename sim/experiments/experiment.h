/* What diff, sweep and tune have in common: their flags, their folder and how they end. */
#ifndef PT_SIM_EXPERIMENTS_EXPERIMENT_H
#define PT_SIM_EXPERIMENTS_EXPERIMENT_H

#include "sim/cli/match_flags.h"
#include "sim/commands/run_job.h"
#include "sim/experiments/trial.h"
#include "sim/experiments/variant.h"

extern const pt_flag pt_flag_experiment_out, pt_flag_min_change;

/* A command also lists PT_MATCH_FLAGS. */
#define PT_EXPERIMENT_FLAGS \
    &pt_flag_threads, &pt_flag_experiment_out, &pt_flag_resume, &pt_flag_force, &pt_flag_json

/* Start from {.arguments, .command}, take the steps below in order, and free it however far it got.
 * It must not be moved. */
typedef struct {
    const pt_arguments *arguments;
    const char *command;
    pt_match match;
    pt_base base; /* for variants of `match` */
    pt_runner runner;
    pt_arena arena;     /* owns text, and a command may add its own */
    const char *agents; /* "with heuristic agents" */
    pt_run_folder folder;
    pt_memo memo;
    bool awaits_results; /* the folder is open, and holds no summary yet */
} pt_experiment;

/* Reads PT_EXPERIMENT_FLAGS. Unless the command has set up `match`, it does that as `run` would.
 * With --resume, the match's seed may change. */
bool pt_experiment_read(pt_experiment *experiment, pt_error *error);

/* Reads pt_flag_min_change, or gives its default. */
bool pt_experiment_read_min_effect(const pt_arguments *arguments, double *min_effect,
                                   pt_error *error);

/* Opens the folder and writes run.json, with `asked`, which it takes over, under "experiment". From
 * here on Ctrl-C stops the runner, and a progress bar counts its games up to `most_games`. */
bool pt_experiment_open(pt_experiment *experiment, json_t *asked, uint64_t most_games,
                        pt_error *error);

/* A summary with the keys that all experiments have, up to "agents_text". The caller owns it. */
json_t *pt_experiment_summary(const pt_experiment *experiment, uint64_t games);

/* Takes the interruption out of `error`, so that the games so far can be reported, and returns
 * whether there was no other failure. pt_experiment_finish reports it again. */
bool pt_experiment_outlive_stop(pt_error *error);

/* Fails if a resumed experiment was stopped before it played anything new, or with fewer `games`
 * than its summary has, so that the results in its folder are not replaced by earlier ones. */
bool pt_experiment_check_gain(pt_experiment *experiment, uint64_t games, pt_error *error);

/* For a failure that left no results: if a stop or a script cut it short, says so. Returns false.
 */
bool pt_experiment_give_up(pt_experiment *experiment, pt_error *error);

/* Writes summary.json and report.html, and prints `report`, or with --json the summary. It takes
 * over `summary` and frees `report`. `replay` is as for pt_export_page. Then it fails if the
 * experiment was interrupted or had a rules error. */
bool pt_experiment_finish(pt_experiment *experiment, json_t *summary, pt_text *report,
                          const char *replay, pt_error *error);

/* An experiment that has neither results nor games to go on from leaves no run in its folder.
 * Otherwise, if it ended in an `error` that --resume gets past, it says so. */
void pt_experiment_free(pt_experiment *experiment, const pt_error *error);

#endif
