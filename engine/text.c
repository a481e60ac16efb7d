#include "engine/text.h"

#include <stdio.h>
#include <stdlib.h>

bool pt_text_grow(pt_text *text, size_t extra)
{
    if (extra > PTRDIFF_MAX / 4 || text->length > PTRDIFF_MAX / 4) {
        text->failed = true;
        return false;
    }
    size_t capacity = text->capacity ? text->capacity : 128;
    while (capacity <= text->length + extra)
        capacity *= 2;
    char *bytes = realloc(text->bytes, capacity);
    if (!bytes) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

static void add_integer(pt_text *text, int number)
{
    char digits[16];
    size_t start = sizeof digits;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        digits[--start] = '-';
    pt_text_add_bytes(text, digits + start, sizeof digits - start);
}

/* Views and their SVG are mostly formats of %d and %s alone, and the C library takes several times
 * as long. Returns false, having added nothing, for any other. */
static bool add_plainly(pt_text *text, const char *format, va_list arguments)
{
    size_t start = text->length;
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        pt_text_add_bytes(text, format, (size_t)(mark - format));
        if (mark[1] == 'd') {
            add_integer(text, va_arg(arguments, int));
        } else if (mark[1] == 's') {
            const char *string = va_arg(arguments, const char *);
            pt_text_add(text, string ? string : "(null)");
        } else {
            text->length = start;
            return false;
        }
    }
    pt_text_add(text, format);
    text->bytes[text->length] = '\0';
    return true;
}

PT_PRINTF(2, 0)
static void add_by_library(pt_text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    int length = vsnprintf(text->bytes + text->length, room, format, arguments);
    if (length < 0) {
        text->failed = true;
    } else if (pt_text_reserve(text, (size_t)length)) {
        if ((size_t)length >= room)
            vsnprintf(text->bytes + text->length, (size_t)length + 1, format, again);
        text->length += (size_t)length;
    }
    va_end(again);
}

void pt_text_vprintf(pt_text *text, const char *format, va_list arguments)
{
    if (!pt_text_reserve(text, 0))
        return;
    va_list again;
    va_copy(again, arguments);
    if (!add_plainly(text, format, arguments))
        add_by_library(text, format, again);
    va_end(again);
}

void pt_text_printf(pt_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *pt_text_string(pt_text *text)
{
    if (!text->bytes)
        return "";
    text->bytes[text->length] = '\0';
    return text->bytes;
}

void pt_text_free(pt_text *text)
{
    free(text->bytes);
    *text = (pt_text){0};
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

int pt_text_fit(const char *string, int room)
{
    int length = 0;
    while (length < room && string[length])
        length++;
    while (length > 0 && continues_character(string[length]))
        length--;
    return length;
}
