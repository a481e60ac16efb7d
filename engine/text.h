/* A growing string. */
#ifndef PT_ENGINE_TEXT_H
#define PT_ENGINE_TEXT_H

#include "engine/base.h"

#include <stdarg.h>
#include <string.h>

/* Start from {0}; release with pt_text_free. If memory runs out, `failed` is set and additions are
 * lost, so check it once when the text is complete. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} pt_text;

bool pt_text_grow(pt_text *text, size_t extra);

/* Makes room for `extra` bytes past the end, which the caller may then write and count. */
static inline bool pt_text_reserve(pt_text *text, size_t extra)
{
    return extra < text->capacity - text->length || pt_text_grow(text, extra);
}

static inline void pt_text_add_bytes(pt_text *text, const char *bytes, size_t length)
{
    if (pt_text_reserve(text, length)) {
        memcpy(text->bytes + text->length, bytes, length);
        text->length += length;
    }
}

static inline void pt_text_add(pt_text *text, const char *string)
{
    pt_text_add_bytes(text, string, strlen(string));
}

static inline void pt_text_add_char(pt_text *text, char character)
{
    pt_text_add_bytes(text, &character, 1);
}

static inline void pt_text_clear(pt_text *text)
{
    text->length = 0;
}

void pt_text_printf(pt_text *text, const char *format, ...) PT_PRINTF(2, 3);
void pt_text_vprintf(pt_text *text, const char *format, va_list arguments) PT_PRINTF(2, 0);

/* The text so far as a C string, valid until the next change. */
const char *pt_text_string(pt_text *text);

void pt_text_free(pt_text *text);

/* How many bytes of `string` fit in `room` without cutting a UTF-8 character, for "%.*s". */
int pt_text_fit(const char *string, int room);

#endif
