#include "sim/replay/page/known.h"

#include <stdlib.h>

enum { FIRST_ROOM = 1024 };

struct pt_known_slot {
    uint64_t hash;
    int successor; /* of the number, so that an empty slot is zeros */
};

static struct pt_known_slot *slot_for(const pt_known *known, uint64_t hash)
{
    size_t at = hash & (known->room - 1);
    while (known->slots[at].successor && known->slots[at].hash != hash)
        at = (at + 1) & (known->room - 1);
    return &known->slots[at];
}

int pt_known_find(const pt_known *known, uint64_t hash)
{
    return known->room ? slot_for(known, hash)->successor - 1 : -1;
}

static bool grow(pt_known *known)
{
    pt_known larger = *known;
    larger.room = known->room ? 2 * known->room : FIRST_ROOM;
    larger.slots = calloc(larger.room, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < known->room; i++) {
        if (known->slots[i].successor)
            *slot_for(&larger, known->slots[i].hash) = known->slots[i];
    }
    free(known->slots);
    *known = larger;
    return true;
}

void pt_known_add(pt_known *known, uint64_t hash, int number)
{
    if (2 * known->count >= known->room && !grow(known)) {
        known->failed = true;
        return;
    }
    *slot_for(known, hash) = (struct pt_known_slot){hash, number + 1};
    known->count++;
}

void pt_known_free(pt_known *known)
{
    free(known->slots);
    *known = (pt_known){0};
}
