#include "sim/load/count.h"

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Appends digits to `value`. Returns how many, which is 0 on overflow too. */
static int read_digits(const char **cursor, uint64_t *value)
{
    int digits = 0;
    while (is_digit(**cursor)) {
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, **cursor - '0', value))
            return 0;
        digits++;
        (*cursor)++;
        if (**cursor == '_' && is_digit((*cursor)[1]))
            (*cursor)++;
    }
    return digits;
}

/* Reads the rest of the text as a power of ten. */
static bool read_exponent(const char *text, int *exponent)
{
    if (*text == 'e' || *text == 'E') {
        uint64_t power = 0;
        text += text[1] == '+' ? 2 : 1;
        bool valid = read_digits(&text, &power) > 0 && power < 100 && !*text;
        *exponent = valid ? (int)power : 0;
        return valid;
    }
    *exponent = 0;
    if (*text == 'k' || *text == 'K')
        *exponent = 3;
    else if (*text == 'm' || *text == 'M')
        *exponent = 6;
    return text[*exponent > 0] == '\0';
}

bool pt_parse_count(const char *text, uint64_t *count)
{
    uint64_t value = 0;
    if (read_digits(&text, &value) == 0)
        return false;
    int decimals = 0;
    if (*text == '.') {
        text++;
        decimals = read_digits(&text, &value);
        if (decimals == 0 || (decimals == 3 && !*text))
            return false;
    }
    int exponent;
    if (!read_exponent(text, &exponent))
        return false;
    for (; exponent > decimals; exponent--) {
        if (__builtin_mul_overflow(value, 10, &value))
            return false;
    }
    for (; exponent < decimals; exponent++) {
        if (value % 10 != 0)
            return false;
        value /= 10;
    }
    *count = value;
    return true;
}
