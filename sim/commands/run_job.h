/* What the commands that play a batch into a run's folder have in common. */
#ifndef PT_SIM_COMMANDS_RUN_JOB_H
#define PT_SIM_COMMANDS_RUN_JOB_H

#include "analysis/summary.h"
#include "sim/batch/batch.h"
#include "sim/cli/arguments.h"
#include "sim/cli/progress.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"

extern const pt_flag pt_flag_threads, pt_flag_out, pt_flag_force, pt_flag_log, pt_flag_json;

#define PT_RUN_JOB_FLAGS &pt_flag_threads, &pt_flag_out, &pt_flag_force, &pt_flag_log, &pt_flag_json

/* Start from {.arguments}, take the steps below in order, and free it however far it got. */
typedef struct {
    const pt_arguments *arguments;
    pt_match match;
    pt_run_plan plan;
    pt_batch batch; /* a command may give it openings and a contest */
    pt_text default_path;
    pt_run_folder folder;
    pt_progress progress;
    pt_batch_totals totals;
    pt_summary *summary;
    pt_text json; /* as in summary.json */
} pt_run_job;

/* Reads PT_RUN_JOB_FLAGS. The command sets up the match and the plan's other fields. */
bool pt_run_job_read_flags(pt_run_job *job, pt_error *error);

/* Opens the folder, and plays and logs the games. An interrupted run succeeds if it has any. */
bool pt_run_job_play(pt_run_job *job, pt_error *error);

/* Writes the summary, followed by the keys of `more`, which is borrowed and may be NULL. */
bool pt_run_job_summarise(pt_run_job *job, json_t *more, pt_error *error);

/* Prints `report`, or with --json the summary, and the commands that replay games of note. It frees
 * `report`. Then it fails if the run was interrupted or had a rules error, and reviews its bots. */
bool pt_run_job_report(const pt_run_job *job, pt_text *report, pt_error *error);

void pt_run_job_free(pt_run_job *job);

#endif
