#include "analysis/compare/distinct.h"

#include <stdlib.h>

bool pt_distinct_init(pt_distinct *set, size_t size)
{
    *set = (pt_distinct){.slots = calloc(size, sizeof *set->slots), .size = size};
    return set->slots != NULL;
}

void pt_distinct_free(pt_distinct *set)
{
    free(set->slots);
    *set = (pt_distinct){0};
}

/* A key's high bits decide whether it is kept, and its low bits where. */
static void offer(pt_distinct *set, uint64_t key)
{
    if (key > UINT64_MAX >> set->halvings)
        return;
    size_t at = key & (set->size - 1);
    while (set->slots[at] != 0 && set->slots[at] != key)
        at = (at + 1) & (set->size - 1);
    set->kept += set->slots[at] == 0;
    set->slots[at] = key;
}

/* Starting from a free slot, each key is offered again after all that it had to probe past. */
static void halve(pt_distinct *set)
{
    size_t start = 0;
    while (set->slots[start] != 0)
        start++;
    set->halvings++;
    for (size_t i = 1; i < set->size; i++) {
        size_t at = (start + i) & (set->size - 1);
        uint64_t key = set->slots[at];
        if (key == 0)
            continue;
        set->slots[at] = 0;
        set->kept--;
        offer(set, key);
    }
}

void pt_distinct_add(pt_distinct *set, uint64_t key)
{
    set->added++;
    offer(set, key ? key : 1);
    while (set->kept > set->size / 2)
        halve(set);
}

uint64_t pt_distinct_count(const pt_distinct *set)
{
    uint64_t estimate = (uint64_t)set->kept << set->halvings;
    return estimate < set->added ? estimate : set->added;
}

void pt_distinct_transfer(pt_distinct *set, pt_transfer *transfer)
{
    pt_transfer_int(transfer, &set->halvings, 0, 62);
    pt_transfer_number(transfer, &set->added);
    pt_transfer_sums(transfer, set->slots, set->size * sizeof *set->slots);
    if (transfer->out)
        return;
    for (size_t i = 0; i < set->size; i++)
        set->kept += set->slots[i] != 0;
    transfer->failed |= set->kept > set->size / 2;
}
