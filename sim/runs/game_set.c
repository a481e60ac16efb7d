#include "sim/runs/game_set.h"

#include <stdlib.h>
#include <string.h>

bool pt_game_set_has(const pt_game_set *set, uint64_t game)
{
    return game <= set->in_order ||
           (game / 64 < set->word_count && (set->words[game / 64] >> game % 64 & 1));
}

/* By calloc and not realloc, so that words which are never written take no pages. */
static bool grow(pt_game_set *set, size_t word_count)
{
    uint64_t *words = calloc(word_count, sizeof *words);
    if (!words)
        return false;
    if (set->words)
        memcpy(words, set->words, set->word_count * sizeof *words);
    free(set->words);
    set->words = words;
    set->word_count = word_count;
    return true;
}

bool pt_game_set_add(pt_game_set *set, uint64_t game)
{
    if (game == set->in_order + 1) {
        set->in_order++;
        return true;
    }
    size_t word = game / 64;
    if (word >= set->word_count && !grow(set, 2 * word + 1))
        return false;
    set->words[word] |= UINT64_C(1) << game % 64;
    return true;
}

void pt_game_set_free(pt_game_set *set)
{
    free(set->words);
    *set = (pt_game_set){0};
}
