/* Trials: a range of one match's games. What a trial gives depends on the rules, the agents, the
 * seed and the range alone, and its memory on none of them. Game N has deal N in every match, so
 * trials of one range are paired, and a range that was never played is fresh luck. */
#ifndef PT_SIM_EXPERIMENTS_TRIAL_H
#define PT_SIM_EXPERIMENTS_TRIAL_H

#include "sim/batch/batch.h"
#include "sim/cli/progress.h"
#include "sim/experiments/memo.h"

typedef struct {
    uint64_t first; /* from 1 */
    uint64_t count;
} pt_games;

/* What all of an experiment's trials share. {0} is a valid one. Free its mishap. */
typedef struct {
    int threads;             /* 0 for OpenMP's default */
    const atomic_bool *stop; /* may be NULL */
    pt_memo *memo;           /* may be NULL; it keeps results, and gives back those that it has */
    pt_progress progress;
    bool was_stopped; /* some trial was cut short */
    pt_mishap mishap; /* the script's failure that did so, after which no trial plays */
    uint64_t played;
    uint64_t faults; /* games that ended in a rules error */
    char fault[256]; /* the first one's number and cause */
} pt_runner;

/* Each function fails with PT_INTERRUPTED if the runner is stopped before the last game ends. */

/* `results` has room for each game. The lists in them must not be read. */
bool pt_trial_results(pt_runner *runner, const pt_match *match, pt_games games, pt_result *results,
                      pt_error *error);

/* Hands each result to `take`, in order and on the calling thread. */
typedef void pt_result_taker(void *user, const pt_result *result);
bool pt_trial_each(pt_runner *runner, const pt_match *match, pt_games games, pt_result_taker *take,
                   void *user, pt_error *error);

/* Results are held a window of games at a time. These windows start small, so that an early Ctrl-C
 * has something to keep. Start from a window of {0}; after the last, its count is 0. */
enum { PT_MAX_WINDOW = 8192 };
pt_games pt_trial_next_window(pt_games games, pt_games window);

/* Room for the results of any window of `games`, which the caller frees. */
pt_result *pt_trial_window_room(pt_games games, pt_error *error);

#endif
