/* Remembers a number for each 64-bit key. */
#ifndef PT_ENGINE_KNOWN_H
#define PT_ENGINE_KNOWN_H

#include "engine/base.h"

typedef struct {
    uint64_t key;
    int successor; /* of the number, so that an empty slot is zeros */
} pt_known_slot;

/* Start from {0}, and free it. */
typedef struct {
    pt_known_slot *slots;
    size_t count, room;
    int shift;   /* takes 64 bits down to a slot's index */
    bool failed; /* memory ran out, so something was forgotten */
} pt_known;

/* Where the key is, or else where it would go. There must be some room. */
static inline pt_known_slot *pt_known_slot_for(const pt_known *known, uint64_t key)
{
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> known->shift);
    while (known->slots[at].key != key && known->slots[at].successor)
        at = (at + 1) & (known->room - 1);
    return &known->slots[at];
}

/* -1 if it is not known. */
static inline int pt_known_find(const pt_known *known, uint64_t key)
{
    return known->room ? pt_known_slot_for(known, key)->successor - 1 : -1;
}

/* For a key that is not known yet, and a number that is not negative. */
void pt_known_add(pt_known *known, uint64_t key, int number);

void pt_known_free(pt_known *known);

#endif
