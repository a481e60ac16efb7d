/* Writes JSON values straight into a text, many times faster than building a tree. */
#ifndef PT_SIM_LOG_WRITE_H
#define PT_SIM_LOG_WRITE_H

#include "engine/text.h"

enum { PT_LONGEST_NUMBER = 20 };

/* Puts the digits where there is room for PT_LONGEST_NUMBER, and returns the place after them. */
static inline char *pt_put_number(char *at, uint64_t number)
{
    /* Whether it has one digit or two is often too random for a branch to guess. */
    if (number < 100) {
        unsigned tens = (unsigned)number / 10;
        *at = (char)('0' + tens);
        at += tens > 0;
        *at = (char)('0' + (unsigned)number - 10 * tens);
        return at + 1;
    }
    size_t digits = 2;
    for (uint64_t rest = number; rest >= 100; rest /= 10)
        digits++;
    for (size_t place = digits; place > 0; number /= 10)
        at[--place] = (char)('0' + number % 10);
    return at + digits;
}

void pt_write_int(pt_text *out, int64_t value);

/* In quotes. What could steer a terminal is escaped, and a byte that is not UTF-8 is replaced. */
void pt_write_string(pt_text *out, const char *string);

/* A key, and the seats that have a bit in `seats` as a list of their numbers. */
void pt_write_seats(pt_text *out, const char *key, uint32_t seats);

/* Goes before a value. It adds a comma unless that is the first of its list or object. */
static inline void pt_write_item(pt_text *out)
{
    if (out->length > 0 && out->bytes[out->length - 1] != '[' && out->bytes[out->length - 1] != '{')
        pt_text_add_char(out, ',');
}

/* Goes before a value in an object. `key` needs no escapes. */
static inline void pt_write_key(pt_text *out, const char *key)
{
    pt_write_item(out);
    pt_text_add_char(out, '"');
    pt_text_add(out, key);
    pt_text_add(out, "\":");
}

static inline void pt_write_int_field(pt_text *out, const char *key, int64_t value)
{
    pt_write_key(out, key);
    pt_write_int(out, value);
}

static inline void pt_write_string_field(pt_text *out, const char *key, const char *string)
{
    pt_write_key(out, key);
    pt_write_string(out, string);
}

/* Opens a list under `key`. */
static inline void pt_write_list(pt_text *out, const char *key)
{
    pt_write_key(out, key);
    pt_text_add_char(out, '[');
}

#endif
