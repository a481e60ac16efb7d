/* What one decision's search has learnt about positions, by their hashes. */
#ifndef PT_AGENTS_SEARCH_TRANSPOSITIONS_H
#define PT_AGENTS_SEARCH_TRANSPOSITIONS_H

#include "engine/game.h"

typedef enum { PT_AT_LEAST = 1, PT_AT_MOST = 2, PT_EXACTLY = PT_AT_LEAST | PT_AT_MOST } pt_bound;

typedef struct {
    uint64_t hash;
    pt_action best;
    int16_t value;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t age : 6; /* set by the table */
} pt_transposition;

typedef struct {
    pt_transposition *entries;
    uint32_t mask;
    unsigned age;
} pt_transpositions;

/* Sized for a search of `nodes`. Free it whether or not this succeeds. */
bool pt_transpositions_init(pt_transpositions *table, uint64_t nodes);
void pt_transpositions_free(pt_transpositions *table);

/* Call before each search. Afterwards the table acts just as a new one would. */
void pt_transpositions_forget(pt_transpositions *table);

/* NULL if the position is not there. Valid until the next store. */
const pt_transposition *pt_transpositions_find(const pt_transpositions *table, uint64_t hash);
void pt_transpositions_store(pt_transpositions *table, pt_transposition entry);

#endif
