#include "agents/search/transpositions.h"

#include <stdlib.h>

enum { MIN_ENTRIES = 1 << 10, MAX_ENTRIES = 1 << 20, LAST_AGE = 63 };

bool pt_transpositions_init(pt_transpositions *table, uint64_t nodes)
{
    uint32_t size = MIN_ENTRIES;
    while (size < MAX_ENTRIES && size < nodes)
        size *= 2;
    *table = (pt_transpositions){.entries = calloc(size, sizeof *table->entries), .mask = size - 1};
    return table->entries != NULL;
}

void pt_transpositions_free(pt_transpositions *table)
{
    free(table->entries);
}

/* Entries of another age count as empty, so the memory is wiped only when the ages run out. */
void pt_transpositions_forget(pt_transpositions *table)
{
    if (table->age == LAST_AGE) {
        memset(table->entries, 0, ((size_t)table->mask + 1) * sizeof *table->entries);
        table->age = 0;
    }
    table->age++;
}

/* A game's hash may be a plain encoding of the position, with little variety in its low bits. */
static pt_transposition *slot_of(const pt_transpositions *table, uint64_t hash)
{
    return &table->entries[pt_scramble(hash) & table->mask];
}

const pt_transposition *pt_transpositions_find(const pt_transpositions *table, uint64_t hash)
{
    const pt_transposition *entry = slot_of(table, hash);
    return entry->age == table->age && entry->hash == hash ? entry : NULL;
}

void pt_transpositions_store(pt_transpositions *table, pt_transposition entry)
{
    entry.age = table->age & LAST_AGE;
    *slot_of(table, entry.hash) = entry;
}
