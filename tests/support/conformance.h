/* One call that plays seeded games of any rules under the engine's contract, on this thread and
 * without shrinking. sim/check/contract.h does the checking. */
#ifndef PT_TESTS_SUPPORT_CONFORMANCE_H
#define PT_TESTS_SUPPORT_CONFORMANCE_H

#include "sim/check/sitting.h"

/* Only `rules` and `games` are needed. */
typedef struct {
    const pt_rules *rules;
    const pt_agent_type *agents[PT_MAX_SEATS]; /* by seat; NULL chooses at random */
    uint64_t seed;
    int games;
    int turn_limit; /* if set, games are cut short there and need not end */

    int thorough_games; /* this many of the games get every check at every step */
    int spot_interval;  /* the others get them at one random step in this many; 0 for never */

    const pt_sink *sink; /* hears what the true games report */

    /* Called at every position. To stop the run, it fills `error` and returns false. */
    bool (*hook)(void *user, const pt_sitting *sitting, pt_error *error);
    void *user;
} conformance_plan;

/* What was played, so that a test can hold that the checks had something to work on. */
typedef struct {
    int finished; /* games that ended before the turn limit */
    int64_t steps;
    int64_t costly_positions;
    int64_t resampled;          /* samples that differed from the true state */
    int64_t wins[PT_MAX_SEATS]; /* in units of PT_WIN */
} conformance_tally;

/* The error is PT_OK if all held. Otherwise it tells the first breach, with its seed, game and
 * step. `tally` may be NULL. */
pt_error conformance_check(const conformance_plan *plan, conformance_tally *tally);

#endif
