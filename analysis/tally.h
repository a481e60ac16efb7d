/* Tallies: running totals of games. They are integers, so the order of games and of merges changes
 * nothing, and their size does not depend on the number of games. */
#ifndef PT_ANALYSIS_TALLY_H
#define PT_ANALYSIS_TALLY_H

#include "analysis/result.h"
#include "analysis/transfer.h"

/* For one thread at a time. */
typedef struct pt_tally pt_tally;

typedef struct {
    int agent_count; /* seats with equal specs count as one agent */

    /* How many consecutive games share a deal; 0 means 1. A block's games are added in order, and
     * count only once the last of them has come. */
    int block_games;

    /* Leaves out cards, places, match-ups and adjusted rates, which take most time and memory. */
    bool headline_only;

    /* For a few games at a time, which are merged into another tally and never summarised. It keeps
     * what it cannot add up cheaply in a journal, which grows with each game. */
    bool is_part;
} pt_tally_plan;

/* Both borrow `rules`, and return NULL when out of memory. The second is for games with a deal
 * each, and leaves nothing out. */
pt_tally *pt_tally_create_as(const pt_rules *rules, pt_tally_plan plan);
pt_tally *pt_tally_create(const pt_rules *rules, int agent_count);
void pt_tally_destroy(pt_tally *tally);

/* Forgets all games. */
void pt_tally_clear(pt_tally *tally);

/* Agents, categories, seats, counts and names must be within their ranges. */
void pt_tally_add(pt_tally *tally, const pt_result *result);

/* Both have the same rules and plan, except that `from` may be a part where `into` is not. */
void pt_tally_merge(pt_tally *into, const pt_tally *from);

/* Saves a tally that has whole blocks, or loads one into an empty tally of the same rules and plan.
 * A part's journal is not checked, so it must not come from a file. */
void pt_tally_transfer(pt_tally *tally, pt_transfer *transfer);

uint64_t pt_tally_games(const pt_tally *tally);
size_t pt_tally_journal_size(const pt_tally *tally);

/* Whether memory ran out while games were added or merged. Such a tally gives no summary. */
bool pt_tally_failed(const pt_tally *tally);

#endif
