/* The hash of one game, of which a run's digest is the sum. Stored digests depend on it. */
#ifndef PT_SIM_TABLE_DIGEST_H
#define PT_SIM_TABLE_DIGEST_H

#include "analysis/tally.h"

/* Folds a choice into a hash that starts from 0. It runs at each decision, so it is one multiply;
 * pt_digest_game does the strong mixing. */
static inline uint64_t pt_digest_choice(uint64_t choices, pt_action action)
{
    return ((choices << 23 | choices >> 41) + action + 1) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t pt_digest_game(uint64_t choices, const pt_result *result, int seats)
{
    uint64_t hash = pt_mix(pt_mix(choices, result->game), result->outcome.end);
    for (int seat = 0; seat < seats; seat++) {
        uint64_t score = (uint32_t)result->outcome.scores[seat];
        hash = pt_mix(hash, score << 32 | (uint32_t)result->outcome.wins[seat]);
    }
    return hash;
}

#endif
