/* Matches of the toy game, for testing all of sim that lies below the catalogue. */
#ifndef PT_TESTS_SIM_TOY_MATCH_H
#define PT_TESTS_SIM_TOY_MATCH_H

#include "sim/batch/batch.h"
#include "tests/sim/scratch.h"

/* Its games take packs with "format" and "game". "toy" is the toy game, and "faulty" the same but
 * that a seat has no action once it has stumbled twice. Besides "random" and "greedy", the agent
 * "idle" always waits, and fails the test if it is asked about a forced action. */
extern const pt_catalogue_entry toy_catalogue[];

/* `settings` are more keys for the pack, such as "'goal': 9", and `agents` ends in NULL. */
pt_match toy_match(const char *game, const char *settings, const char *const *agents);

typedef struct {
    const char *records;
    const char *summary; /* "" if no game ended */
    uint64_t games;
    pt_batch_totals totals; /* without the tally */
} batch_output;

/* Runs the batch with a `deliver` of its own, after any that it has. */
batch_output run_batch(pt_batch batch);

/* The text is valid until the test ends. */
const char *summary_of(const pt_match *match, const pt_tally *tally);

#endif
