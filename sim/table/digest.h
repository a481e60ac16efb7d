/* The hash of one game, of which a run's digest is the sum. Stored digests depend on it. */
#ifndef PT_SIM_TABLE_DIGEST_H
#define PT_SIM_TABLE_DIGEST_H

#include "analysis/tally.h"
#include "engine/playout.h"

/* `choices` comes from pt_digest_choice. */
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
