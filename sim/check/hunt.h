/* Plays many games under the contract on many threads, until one breaks it.
 *
 * The unit of work is a sitting with a new context: one game with every check at every step, and
 * then some with the quick checks, which cost a hundredth as much and reach rarer content. So what
 * a context has seen, and with it the result, is the same at any thread count. */
#ifndef PT_SIM_CHECK_HUNT_H
#define PT_SIM_CHECK_HUNT_H

#include "sim/check/case.h"

typedef struct {
    const pt_check_table *tables; /* sittings take them in turn */
    int table_count;
    uint64_t games; /* with every check; 0 to double them until they have `enough_steps` */
    uint64_t enough_steps;
    int quick_games; /* after each of those */
    int threads;     /* 0 for OpenMP's default */
    bool shows_progress;
} pt_hunt_plan;

typedef struct {
    uint64_t games, steps;
    uint64_t quick_games, quick_steps;
    uint64_t unfinished; /* of both kinds: stopped at a limit */
} pt_hunt_tally;

/* Start from {0}. */
typedef struct {
    pt_case failure; /* of the first game that broke the contract; `breach` says if there is one */

    /* These mean nothing after a failure. */
    pt_hunt_tally tally;
    json_t *parts; /* see pt_coverage_merge */
} pt_hunt_result;

/* Fails only if the system does. Free `result` either way. */
bool pt_hunt(const pt_hunt_plan *plan, pt_hunt_result *result, pt_error *error);
void pt_hunt_result_free(pt_hunt_result *result);

#endif
