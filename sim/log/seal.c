#include "sim/log/seal.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { DIGITS = 8 };

static const char opening[] = ",\"" PT_SEAL_KEY "\":\"";

static void spell_seal(const char *bytes, size_t length, uint64_t seed, char digits[DIGITS])
{
    uint64_t hash = XXH64(bytes, length, seed);
    for (int i = DIGITS - 1; i >= 0; i--, hash /= 16)
        digits[i] = "0123456789abcdef"[hash % 16];
}

void pt_seal_add(pt_text *out, size_t start, uint64_t seed)
{
    if (out->failed)
        return;
    char digits[DIGITS];
    spell_seal(out->bytes + start, out->length - start, seed, digits);
    pt_text_add(out, opening);
    pt_text_add_bytes(out, digits, DIGITS);
    pt_text_add_char(out, '"');
}

bool pt_seal_holds(const char *line, uint64_t seed)
{
    /* A game's own fact could have the same key, but never a string as its value. */
    const char *seal = strstr(line, opening);
    if (!seal)
        return false;
    char digits[DIGITS];
    spell_seal(line, (size_t)(seal - line), seed, digits);
    return strncmp(seal + strlen(opening), digits, DIGITS) == 0;
}
