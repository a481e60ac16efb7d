#include "sim/log/choices.h"

enum { BITS = 5, MORE = 1 << BITS, LONGEST = 7 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void pt_choices_add(pt_text *out, pt_action action)
{
    if (!pt_text_reserve(out, LONGEST))
        return;
    /* Lengths are too random for a branch to guess, so write all places as if more followed, and
     * then correct the last one in use. */
    char *at = out->bytes + out->length;
    unsigned last = (31U - (unsigned)__builtin_clz(action | 1)) / BITS;
    out->length += last + 1;
#pragma GCC unroll 6
    for (unsigned place = 0; place < LONGEST - 1; place++)
        at[place] = alphabet[MORE + (action >> (BITS * place)) % MORE];
    at[last] = alphabet[action >> (BITS * last)];
}

/* For each character of the alphabet, 1 more than its place there; 0 for any other. */
#define RUN_OF_2(first, place) [first] = (place) + 1, [(first) + 1] = (place) + 2
#define RUN_OF_8(first, place)                                  \
    RUN_OF_2(first, place), RUN_OF_2((first) + 2, (place) + 2), \
        RUN_OF_2((first) + 4, (place) + 4), RUN_OF_2((first) + 6, (place) + 6)
static const uint8_t places[256] = {
    RUN_OF_8('A', 0),  RUN_OF_8('I', 8),  RUN_OF_8('Q', 16), RUN_OF_2('Y', 24),
    RUN_OF_8('a', 26), RUN_OF_8('i', 34), RUN_OF_8('q', 42), RUN_OF_2('y', 50),
    RUN_OF_8('0', 52), RUN_OF_2('8', 60), ['-'] = 63,        ['_'] = 64,
};

bool pt_choices_next(const char **cursor, pt_action *action)
{
    uint64_t id = 0;
    for (int place = 0; place < LONGEST; place++) {
        uint64_t digit = places[(unsigned char)(*cursor)[place]];
        if (digit-- == 0)
            return false;
        id |= digit % MORE << (BITS * place);
        if (id > UINT32_MAX)
            return false;
        if (digit < MORE) {
            *action = (pt_action)id;
            *cursor += place + 1;
            return true;
        }
    }
    return false;
}
