/* What a run's analysis becomes: its files, and its report on the terminal. */
#ifndef PT_SIM_RUNS_OUTPUT_H
#define PT_SIM_RUNS_OUTPUT_H

#include "sim/cli/arguments.h"
#include "sim/runs/run.h"

/* Each takes the arguments of the command that is running. A run without a log is replayed from
 * those, so they must then be the ones that played it. */

/* Replaces summary.json and report.html, each atomically. Then it fails if a replay page did. */
bool pt_run_write(const pt_run *run, const pt_arguments *arguments, pt_error *error);

typedef struct {
    bool json;     /* the summary alone goes to standard output, and the rest to standard error */
    bool has_page; /* whether report.html is of this analysis */
} pt_print_style;

/* Prints the report, the commands that replay games of note, and where the page is. */
bool pt_run_print(const pt_run *run, const pt_arguments *arguments, pt_print_style style,
                  pt_error *error);

#endif
