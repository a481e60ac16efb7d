/* Counts distinct keys in bounded memory: exactly until half of its slots are full, and from then
 * on by keeping a fixed share of all possible keys. The count does not depend on their order. */
#ifndef PT_ANALYSIS_COMPARE_DISTINCT_H
#define PT_ANALYSIS_COMPARE_DISTINCT_H

#include "analysis/transfer.h"

typedef struct {
    uint64_t *slots; /* 0 marks a free one */
    size_t size;
    size_t kept;
    int halvings; /* one key in 2^halvings is kept; 0 while the count is exact */
    uint64_t added;
} pt_distinct;

/* `size` is a power of two. Returns false when out of memory. */
bool pt_distinct_init(pt_distinct *set, size_t size);
void pt_distinct_free(pt_distinct *set);

/* `key` is a well-mixed hash. */
void pt_distinct_add(pt_distinct *set, uint64_t key);

/* Never more than were added. An estimate's standard error is at most 2 / sqrt(size) of it. */
uint64_t pt_distinct_count(const pt_distinct *set);

/* Saves the set, or loads it into a new one of the same size. */
void pt_distinct_transfer(pt_distinct *set, pt_transfer *transfer);

#endif
