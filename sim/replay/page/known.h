/* Remembers a number for each 64-bit hash. */
#ifndef PT_SIM_REPLAY_PAGE_KNOWN_H
#define PT_SIM_REPLAY_PAGE_KNOWN_H

#include "engine/base.h"

/* Start from {0}, and free it. */
typedef struct {
    struct pt_known_slot *slots;
    size_t count, room;
    bool failed; /* memory ran out, so something was forgotten */
} pt_known;

/* -1 if it is not known. */
int pt_known_find(const pt_known *known, uint64_t hash);

/* For a hash that is not known yet, and a number that is not negative. */
void pt_known_add(pt_known *known, uint64_t hash, int number);

void pt_known_free(pt_known *known);

#endif
