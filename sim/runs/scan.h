/* Reads all of a log, parsing its lines on many threads. Memory does not grow with its length. */
#ifndef PT_SIM_RUNS_SCAN_H
#define PT_SIM_RUNS_SCAN_H

#include "sim/log/record.h"
#include "sim/log/run_folder.h"

typedef struct {
    const char *path;
    const pt_match *match; /* with `metrics`, each record gets its game's pace */
    bool unedited;         /* holds that line N is game skipped + N, just as the run wrote it */
    uint64_t skipped;
    pt_run_folder *copy_to; /* NULL, or a folder whose log is to get the lines too */
    int threads;            /* 0 for OpenMP's default */

    /* Gets each record, in the file's order, on any of the threads but never on two at once. To
     * fail ends the scan, and the error is given the file and line. */
    bool (*take)(void *user, pt_record *record, pt_error *error);
    void *user;

    bool was_cut; /* set if a last line that was cut short was left out */
} pt_scan;

/* The error is of the first line at fault, at any thread count. */
bool pt_scan_run(pt_scan *scan, pt_error *error);

#endif
