/* PCG32 (XSH RR 64/32), and the mixing that derives its streams from a seed. */
#ifndef PT_ENGINE_RNG_H
#define PT_ENGINE_RNG_H

#include "engine/base.h"

typedef struct {
    uint64_t state;
    uint64_t increment; /* always odd */
} pt_rng;

/* What a stream is for. These numbers are part of every seed's meaning: never change one. */
enum {
    PT_PURPOSE_SETUP = 1,
    PT_PURPOSE_DECK = 2,
    PT_PURPOSE_OPENING = 3,
    PT_PURPOSE_DICE = 0x100,  /* plus the seat */
    PT_PURPOSE_AGENT = 0x200, /* plus the seat */
};

static inline uint32_t pt_rng_next(pt_rng *rng)
{
    uint64_t before = rng->state;
    rng->state = before * UINT64_C(6364136223846793005) + rng->increment;
    uint32_t folded = (uint32_t)((before ^ (before >> 18)) >> 27);
    uint32_t rotation = (uint32_t)(before >> 59);
    return (folded >> rotation) | (folded << ((32 - rotation) & 31));
}

/* The generator that pcg-random calls pcg32(seed, stream). */
static inline pt_rng pt_rng_seeded(uint64_t seed, uint64_t stream)
{
    pt_rng rng = {.increment = stream << 1 | 1};
    rng.state = seed + rng.increment;
    pt_rng_next(&rng);
    return rng;
}

/* A number in [0, bound) without bias, by Lemire's multiply-and-reject. `bound` is at least 1. */
static inline uint32_t pt_rng_below(pt_rng *rng, uint32_t bound)
{
    uint64_t scaled = (uint64_t)pt_rng_next(rng) * bound;
    if (PT_UNLIKELY((uint32_t)scaled < bound)) {
        uint32_t surplus = (0U - bound) % bound;
        while ((uint32_t)scaled < surplus)
            scaled = (uint64_t)pt_rng_next(rng) * bound;
    }
    return (uint32_t)(scaled >> 32);
}

/* A bijection in which every input bit changes every output bit (SplitMix64's finaliser). */
static inline uint64_t pt_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* Folds one more value into a key or a hash. */
static inline uint64_t pt_mix(uint64_t key, uint64_t value)
{
    return pt_scramble(key + (value + 1) * UINT64_C(0x9e3779b97f4a7c15));
}

/* The key of all streams that belong to deal or game `number` of a run. */
static inline uint64_t pt_stream_key(uint64_t seed, uint64_t number)
{
    return pt_mix(pt_mix(0, seed), number);
}

static inline pt_rng pt_rng_stream(uint64_t key, uint64_t purpose)
{
    uint64_t state = pt_mix(key, purpose);
    return (pt_rng){.state = state, .increment = pt_mix(state, key) | 1};
}

#endif
