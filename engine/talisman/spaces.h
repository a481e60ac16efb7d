/* A set of spaces. */
#ifndef PT_ENGINE_TALISMAN_SPACES_H
#define PT_ENGINE_TALISMAN_SPACES_H

#include "engine/base.h"

enum { TAL_MAX_SPACES = 128 };

typedef struct {
    uint64_t words[2];
} tal_spaces;

static inline bool tal_has_space(const tal_spaces *spaces, int space)
{
    return spaces->words[(unsigned)space / 64] >> (unsigned)space % 64 & 1;
}

static inline void tal_add_space(tal_spaces *spaces, int space)
{
    spaces->words[(unsigned)space / 64] |= UINT64_C(1) << (unsigned)space % 64;
}

/* `wanted` is often a coin's toss, so this does not branch on it. */
static inline void tal_add_spaces_if(tal_spaces *spaces, const tal_spaces *more, bool wanted)
{
    for (int word = 0; word < PT_COUNT(spaces->words); word++)
        spaces->words[word] |= more->words[word] * wanted;
}

static inline void tal_remove_space(tal_spaces *spaces, int space)
{
    spaces->words[(unsigned)space / 64] &= ~(UINT64_C(1) << (unsigned)space % 64);
}

/* Writes the spaces in order, and returns how many. */
static inline int tal_list_spaces(tal_spaces spaces, uint8_t list[TAL_MAX_SPACES])
{
    int count = 0;
    for (int word = 0; word < PT_COUNT(spaces.words); word++) {
        for (uint64_t bits = spaces.words[word]; bits; bits &= bits - 1)
            list[count++] = (uint8_t)(64 * word + __builtin_ctzll(bits));
    }
    return count;
}

#endif
