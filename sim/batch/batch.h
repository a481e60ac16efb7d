/* Plays a range of a match's games on many threads. What comes out is the same at any thread count,
 * and memory does not grow with the number of games.
 *
 * Games come in blocks that share a deal, whose number is the block's. A block is one game unless
 * the match compares agents, and it is delivered whole or not at all. */
#ifndef PT_SIM_BATCH_BATCH_H
#define PT_SIM_BATCH_BATCH_H

#include "analysis/compare/contest.h"
#include "sim/batch/mishap.h"
#include "sim/log/recorder.h"

enum { PT_MAX_THREADS = 1024 };

/* What some consecutive games came to. */
typedef struct {
    pt_tally *tally;
    uint64_t faults;      /* games that ended in PT_END_RULES_ERROR */
    uint64_t first_fault; /* the first one's number */
    const char *fault;    /* and what went wrong in it */
    bool decided;         /* the contest's test ended the batch */
} pt_batch_totals;

typedef struct {
    const pt_match *match;
    uint64_t first_game; /* from 1, and the first of its block */
    uint64_t games;      /* whole blocks */
    int threads;         /* 0 for OpenMP's default */
    pt_log_level log;
    bool headline_only;          /* as in pt_tally_plan */
    const atomic_bool *stop;     /* may be NULL; setting it abandons the games in play */
    const pt_openings *openings; /* may be NULL */

    /* May be NULL. Room for each game's result, in order; the lists in them must not be read. */
    pt_result *results;

    /* A script's failure ends the batch as a stop would, just before the first block that has one,
     * and is told here. If this is NULL, it is an error instead. */
    pt_mishap *mishap;

    /* May be NULL. Gets each block in order. If its test decides, that block is the last. */
    pt_contest *contest;

    /* May be NULL. Gets the records of the next few games, and the totals up to the last of them.
     * Calls come in game order and never overlap. To fail ends the batch. */
    bool (*deliver)(void *user, const pt_text *records, const pt_batch_totals *totals,
                    pt_error *error);
    void *user;
} pt_batch;

/* `totals` covers just the games that were delivered. After a stop, those are the first so many,
 * with no gap. The caller destroys totals->tally whether or not the batch succeeds. */
bool pt_batch_run(const pt_batch *batch, pt_batch_totals *totals, pt_error *error);

#endif
