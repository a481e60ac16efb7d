#include "engine/known.h"

#include <stdlib.h>

enum { FIRST_BITS = 10 };

static bool grow(pt_known *known)
{
    pt_known larger = *known;
    larger.shift = known->room ? known->shift - 1 : 64 - FIRST_BITS;
    larger.room = (size_t)1 << (64 - larger.shift);
    larger.slots = calloc(larger.room, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < known->room; i++) {
        if (known->slots[i].successor)
            *pt_known_slot_for(&larger, known->slots[i].key) = known->slots[i];
    }
    free(known->slots);
    *known = larger;
    return true;
}

void pt_known_add(pt_known *known, uint64_t key, int number)
{
    if (2 * known->count >= known->room && !grow(known)) {
        known->failed = true;
        return;
    }
    *pt_known_slot_for(known, key) = (pt_known_slot){key, number + 1};
    known->count++;
}

void pt_known_free(pt_known *known)
{
    free(known->slots);
    *known = (pt_known){0};
}
