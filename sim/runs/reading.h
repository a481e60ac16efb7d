/* Gives a run its games from its log. It starts no program and loads no plugin. */
#ifndef PT_SIM_RUNS_READING_H
#define PT_SIM_RUNS_READING_H

#include "sim/log/run_folder.h"
#include "sim/runs/run.h"

/* What the log turned out to hold. */
typedef struct {
    uint64_t last_game; /* the highest number among the games that count */
    uint64_t left_out;  /* games of a comparison whose blocks were not whole */
    bool was_cut;       /* a last line that was not whole was left out */
} pt_reading_notes;

/* `run` has started, and has no games. Afterwards it has at least one. The log may be filtered and
 * in any order, but that a comparison's blocks count only if their games are together and in order.
 * `threads` is 0 for OpenMP's default, and `likely_games` is for the progress bar. */
bool pt_run_read_log(pt_run *run, int threads, uint64_t likely_games, pt_reading_notes *notes,
                     pt_error *error);

/* The same for a run that is to go on. Its log must be as it was written, but may be cut short,
 * empty or missing. It fails with PT_INTERRUPTED once `stop` is set. */
bool pt_run_read_start(pt_run *run, int threads, const atomic_bool *stop, pt_error *error);

/* Adds the games of the log at `path`, which must be the run's next ones and as they were written,
 * and copies their lines. */
bool pt_run_read_shard(pt_run *run, const char *path, pt_run_folder *copy_to, int threads,
                       const atomic_bool *stop, pt_error *error);

#endif
