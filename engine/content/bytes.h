/* Hashing a row of bytes, alike on every machine. */
#ifndef PT_ENGINE_CONTENT_BYTES_H
#define PT_ENGINE_CONTENT_BYTES_H

#include "engine/base.h"
#include "engine/rng.h"

static inline uint64_t pt_mix_bytes(uint64_t key, const uint8_t *bytes, int count)
{
    enum { WORD = 8 };
    for (int first = 0; first < count; first += WORD) {
        uint64_t word = 0;
        for (int i = first; i < pt_min(first + WORD, count); i++)
            word = word << 8 | bytes[i];
        key = pt_mix(key, word);
    }
    return key;
}

#endif
