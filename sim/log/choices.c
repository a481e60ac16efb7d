#include "sim/log/choices.h"

enum { BITS = 5, MORE = 1 << BITS, LONGEST = 7 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static struct pt_spelling spell(pt_action action)
{
    struct pt_spelling spelling = {.action = action};
    for (; action >= MORE; action >>= BITS)
        spelling.letters[spelling.length++] = alphabet[MORE + action % MORE];
    spelling.letters[spelling.length++] = alphabet[action];
    return spelling;
}

void pt_choices_add(pt_text *out, pt_action action)
{
    struct pt_spelling spelling = spell(action);
    pt_text_add_bytes(out, spelling.letters, spelling.length);
}

void pt_choices_add_all(pt_text *out, const pt_action *actions, int count, pt_spellings *known)
{
    if (!pt_text_reserve(out, (size_t)count * sizeof known->slots->letters))
        return;
    char *at = out->bytes + out->length;
    for (int i = 0; i < count; i++) {
        pt_action action = actions[i];
        struct pt_spelling *slot = &known->slots[action * 0x9e3779b1U >> (32 - PT_SPELLING_BITS)];
        if (PT_UNLIKELY(slot->action != action || slot->length == 0))
            *slot = spell(action);
        memcpy(at, slot->letters, sizeof slot->letters);
        at += slot->length;
    }
    out->length = (size_t)(at - out->bytes);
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

/* Where an id ends is too random for a branch to guess, so each character is stored as if it were
 * the last of one. */
int pt_choices_read(const char **cursor, pt_action *actions, int room)
{
    const char *at = *cursor;
    uint64_t id = 0;
    unsigned shift = 0;
    int count = 0;
    for (; count < room; at++) {
        unsigned digit = places[(unsigned char)*at] - 1U;
        id |= (uint64_t)(digit % MORE) << shift;
        if (PT_UNLIKELY(digit >= 2 * MORE || shift == BITS * LONGEST || id > UINT32_MAX))
            break;
        actions[count] = (pt_action)id;
        uint64_t goes_on = 0 - (uint64_t)(digit / MORE); /* as a mask */
        count += digit < MORE;
        id &= goes_on;
        shift = (shift + BITS) & (unsigned)goes_on;
    }
    *cursor = at - shift / BITS;
    return count;
}
