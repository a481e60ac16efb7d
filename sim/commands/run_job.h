/* What the commands that play a batch into a run's folder have in common. */
#ifndef PT_SIM_COMMANDS_RUN_JOB_H
#define PT_SIM_COMMANDS_RUN_JOB_H

#include "sim/cli/arguments.h"
#include "sim/cli/progress.h"
#include "sim/cli/resume.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/runs/run.h"

extern const pt_flag pt_flag_threads, pt_flag_out, pt_flag_force, pt_flag_log, pt_flag_compress,
    pt_flag_json;

#define PT_RUN_JOB_FLAGS                                                           \
    &pt_flag_threads, &pt_flag_out, &pt_flag_resume, &pt_flag_force, &pt_flag_log, \
        &pt_flag_compress, &pt_flag_json

/* These change the analysis and no game, so `report` takes them too. */
extern const pt_flag pt_flag_metrics, pt_flag_min_effect;

/* Reads those two over what the run's match and plan hold. */
bool pt_run_read_analysis_flags(pt_run *run, const pt_arguments *arguments, pt_error *error);

extern const pt_flag pt_flag_require;

/* Once the run has its match: checks each --require, and if there are any makes them the plan's. */
bool pt_run_read_requirements(pt_run *run, const pt_arguments *arguments, pt_error *error);

/* Start from {.arguments}, take the steps below in order, and free it however far it got. */
typedef struct {
    const pt_arguments *arguments;
    pt_run run;
    pt_batch batch; /* a command may give it openings */
    pt_mishap mishap;
    pt_run_folder folder;
    pt_progress progress;
    double next_save;          /* without a log: when the checkpoint is due, in pt_seconds */
    uint64_t games_summarised; /* without a log: by the summary that a resumed run found */
    bool was_written;
} pt_run_job;

/* Once the command has set up the match: reads PT_RUN_JOB_FLAGS. The command `name` sets the plan's
 * other fields. */
bool pt_run_job_read_flags(pt_run_job *job, const char *name, pt_error *error);

/* Makes the folder, and writes run.json. With --resume, the run gets the games that are there. */
bool pt_run_job_open(pt_run_job *job, pt_error *error);

/* Plays, logs and analyses the games. A run that is cut short succeeds if it has any. */
bool pt_run_job_play(pt_run_job *job, pt_error *error);

/* Writes the summary and the page, unless that would replace those of more games. */
bool pt_run_job_write(pt_run_job *job, pt_error *error);

/* Prints the report, or with --json the summary. */
bool pt_run_job_print(const pt_run_job *job, pt_error *error);

/* Fails if the run was cut short or had a rules error, and reviews its bots. */
bool pt_run_job_review(pt_run_job *job, pt_error *error);

void pt_run_job_free(pt_run_job *job);

#endif
