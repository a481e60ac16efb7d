/* Names as people type them: in UTF-8, in any letter case, and sometimes misspelt. */
#ifndef PT_ENGINE_NAMES_H
#define PT_ENGINE_NAMES_H

#include "engine/error.h"
#include "engine/text.h"

enum { PT_BAD_UTF8 = 0x110000 };

/* Reads one character and moves past it. A byte that is not UTF-8 gives PT_BAD_UTF8. */
uint32_t pt_utf8_next(const char **cursor);
void pt_utf8_add(pt_text *text, uint32_t character);

/* Characters that would steer a terminal or reorder its text, and PT_BAD_UTF8. */
bool pt_is_control(uint32_t character);

/* Letter case is folded for Latin, Greek and Cyrillic, the same in every locale. */
void pt_name_add_folded(pt_text *text, const char *name);
int pt_name_compare(const char *a, const char *b);

static inline bool pt_name_equal(const char *a, const char *b)
{
    return pt_name_compare(a, b) == 0;
}

/* A hash of a name's bytes that is the same on every machine and in every release. */
uint64_t pt_name_hash(const char *name);

/* The index of `name` among `words` (which ends in NULL), or -1. */
int pt_word_index(const char *const *words, const char *name);

/* Finds what an unknown name may have meant. Start from {.wanted = name}, then offer each name
 * that would have been right. It borrows the strings. */
typedef struct {
    const char *wanted;
    const char *nearest;
    int distance;
    int offered;
    const char *first[40];
} pt_suggestion;

void pt_suggestion_offer(pt_suggestion *suggestion, const char *name);
void pt_suggestion_offer_words(pt_suggestion *suggestion, const char *const *words);

/* Whether the nearest name is near enough to have been meant. */
bool pt_suggestion_is_close(const pt_suggestion *suggestion);

/* Fails with: unknown WHAT "name"; then the nearest name, or the choices. */
bool pt_fail_unknown(pt_error *error, const char *what, const pt_suggestion *suggestion);

#endif
