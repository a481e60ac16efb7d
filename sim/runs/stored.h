/* Reports on a folder that keeps no games, such as an experiment's, from its summary alone. */
#ifndef PT_SIM_RUNS_STORED_H
#define PT_SIM_RUNS_STORED_H

#include "sim/runs/run.h"

typedef struct {
    const char *folder;
    const char *csv_folder; /* may be NULL */
    bool json;
    bool force;           /* whether to replace a page that is there */
    bool is_busy;         /* another process is writing the folder, so the page is left to it */
    const pt_run *judged; /* NULL, or the run whose plan's requirements the summary is held to */
} pt_stored_report;

/* Prints the findings, writes the tables, and writes the page if it is missing. Then it fails if
 * a requirement is not met. */
bool pt_stored_report_run(const pt_stored_report *report, pt_error *error);

#endif
