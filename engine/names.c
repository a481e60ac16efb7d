#include "engine/names.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { COMPARED_LENGTH = 64 };

uint32_t pt_utf8_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return PT_BAD_UTF8;

    int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return PT_BAD_UTF8;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[extra] || character >= PT_BAD_UTF8 || surrogate)
        return PT_BAD_UTF8;
    *cursor += extra;
    return character;
}

void pt_utf8_add(pt_text *text, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    if (character >= PT_BAD_UTF8)
        character = 0xfffd;
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    pt_text_add_char(text, (char)(lead[extra] | character >> (6 * extra)));
    while (extra-- > 0)
        pt_text_add_char(text, (char)(0x80 | (character >> (6 * extra) & 0x3f)));
}

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

bool pt_is_control(uint32_t character)
{
    return character < 0x20 || within(character, 0x7f, 0x9f) || within(character, 0x2028, 0x202e) ||
           within(character, 0x2066, 0x2069) || character == PT_BAD_UTF8;
}

static uint32_t fold(uint32_t character)
{
    /* Each run of capitals, the step between them, and the distance to their small letters. */
    static const struct {
        uint16_t first, last, step;
        int16_t shift;
    } capitals[] = {
        {0xc0, 0xd6, 1, 32},     {0xd8, 0xde, 1, 32},    {0x100, 0x12e, 2, 1},
        {0x132, 0x136, 2, 1},    {0x139, 0x147, 2, 1},   {0x14a, 0x176, 2, 1},
        {0x178, 0x178, 1, -121}, {0x179, 0x17d, 2, 1},   {0x1a0, 0x1a4, 2, 1},
        {0x1af, 0x1af, 1, 1},    {0x1cd, 0x1db, 2, 1},   {0x1de, 0x1ee, 2, 1},
        {0x1f8, 0x21e, 2, 1},    {0x386, 0x386, 1, 38},  {0x388, 0x38a, 1, 37},
        {0x38c, 0x38c, 1, 64},   {0x38e, 0x38f, 1, 63},  {0x391, 0x3ab, 1, 32},
        {0x3c2, 0x3c2, 1, 1},    {0x400, 0x40f, 1, 80},  {0x410, 0x42f, 1, 32},
        {0x460, 0x480, 2, 1},    {0x48a, 0x4be, 2, 1},   {0x4c1, 0x4cd, 2, 1},
        {0x4d0, 0x52e, 2, 1},    {0x1e00, 0x1e94, 2, 1}, {0x1e9e, 0x1e9e, 1, -7615},
        {0x1ea0, 0x1efe, 2, 1},
    };
    if (character < 0x80)
        return within(character, 'A', 'Z') ? character + 32 : character;
    for (int i = 0; i < PT_COUNT(capitals); i++) {
        if (within(character, capitals[i].first, capitals[i].last) &&
            (character - capitals[i].first) % capitals[i].step == 0)
            return (uint32_t)((int)character + capitals[i].shift);
    }
    return character;
}

void pt_name_add_folded(pt_text *text, const char *name)
{
    while (*name)
        pt_utf8_add(text, fold(pt_utf8_next(&name)));
}

int pt_name_compare(const char *a, const char *b)
{
    for (;;) {
        uint32_t left = fold(pt_utf8_next(&a));
        uint32_t right = fold(pt_utf8_next(&b));
        if (left != right)
            return left < right ? -1 : 1;
        if (left == 0)
            return 0;
    }
}

uint64_t pt_name_hash(const char *name)
{
    return XXH64(name, strlen(name), 0);
}

int pt_word_index(const char *const *words, const char *name)
{
    for (int i = 0; words[i]; i++) {
        if (pt_name_equal(words[i], name))
            return i;
    }
    return -1;
}

/* The start of a name, folded. */
typedef struct {
    uint32_t letters[COMPARED_LENGTH];
    int length;
} spelling;

static spelling spell_out(const char *name)
{
    spelling spelt = {.length = 0};
    while (*name && spelt.length < COMPARED_LENGTH)
        spelt.letters[spelt.length++] = fold(pt_utf8_next(&name));
    return spelt;
}

static bool contains(const spelling *whole, const spelling *part)
{
    for (int start = 0; start + part->length <= whole->length; start++) {
        if (memcmp(whole->letters + start, part->letters,
                   (size_t)part->length * sizeof(uint32_t)) == 0)
            return true;
    }
    return false;
}

/* Insertions, deletions, replacements and swaps of neighbours each count 1. */
static int edit_distance(const spelling *first, const spelling *second)
{
    const uint32_t *a = first->letters;
    const uint32_t *b = second->letters;
    int cost[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1] = {{0}};
    int rows = first->length;
    int columns = second->length;

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int replace = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            cost[i][j] = pt_min(replace, pt_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = pt_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void pt_suggestion_offer(pt_suggestion *suggestion, const char *name)
{
    spelling wanted = spell_out(suggestion->wanted);
    spelling offered = spell_out(name);
    int distance = edit_distance(&wanted, &offered);
    /* A name that was only cut short is likely what was meant, however much is missing. */
    if (wanted.length >= 3 && contains(&offered, &wanted))
        distance = pt_min(distance, 2);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
    if (suggestion->offered < PT_COUNT(suggestion->first))
        suggestion->first[suggestion->offered] = name;
    suggestion->offered++;
}

void pt_suggestion_offer_words(pt_suggestion *suggestion, const char *const *words)
{
    for (; *words; words++)
        pt_suggestion_offer(suggestion, *words);
}

bool pt_suggestion_is_close(const pt_suggestion *suggestion)
{
    int length = spell_out(suggestion->wanted).length;
    return suggestion->nearest && suggestion->distance <= pt_min(1 + length / 3, 4);
}

bool pt_fail_unknown(pt_error *error, const char *what, const pt_suggestion *suggestion)
{
    if (pt_failed(error))
        return false;
    pt_fail(error, "unknown %s \"%.*s\"", what, pt_text_fit(suggestion->wanted, 200),
            suggestion->wanted);
    if (!suggestion->nearest)
        return pt_error_add(error, "; there are none here");
    if (pt_suggestion_is_close(suggestion))
        return pt_error_add(error, "; did you mean \"%s\"?", suggestion->nearest);
    if (suggestion->offered > PT_COUNT(suggestion->first))
        return pt_error_add(error, "; the nearest is \"%s\"", suggestion->nearest);
    for (int i = 0; i < suggestion->offered; i++)
        pt_error_add(error, "%s%s", i ? ", " : "; choose from ", suggestion->first[i]);
    return false;
}
