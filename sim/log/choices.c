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

bool pt_choices_next(const char **cursor, pt_action *action)
{
    uint64_t id = 0;
    for (int place = 0; place < LONGEST && (*cursor)[place]; place++) {
        const char *letter = strchr(alphabet, (*cursor)[place]);
        if (!letter)
            return false;
        uint64_t digit = (uint64_t)(letter - alphabet);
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
