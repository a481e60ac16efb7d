#include "sim/sheets/cell.h"

#include "engine/names.h"

#include <stdlib.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "\xe2\x88\x92"

enum { LONGEST_NUMBER = 400 };

/* A number being rewritten as C reads it. */
typedef struct {
    const char *next;
    char plain[LONGEST_NUMBER + 1];
    size_t length;
} scanner;

size_t pt_space_length(const char *text)
{
    static const char *const spaces[] = {
        " ", "\t", "\n", "\xc2\xa0", "\xe2\x80\x89", "\xe2\x80\x8b", "\xe2\x80\xaf", "\xe3\x80\x80",
    };
    for (int i = 0; i < PT_COUNT(spaces); i++) {
        if (strncmp(text, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    }
    return 0;
}

static void take(scanner *self, size_t count)
{
    memcpy(self->plain + self->length, self->next, count);
    self->length += count;
    self->next += count;
}

static size_t take_digits(scanner *self)
{
    size_t count = strspn(self->next, DIGITS);
    take(self, count);
    return count;
}

static void take_sign(scanner *self)
{
    if (strncmp(self->next, MINUS_SIGN, strlen(MINUS_SIGN)) == 0) {
        self->plain[self->length++] = '-';
        self->next += strlen(MINUS_SIGN);
    } else if (*self->next == '-' || *self->next == '+') {
        take(self, 1);
    }
}

static bool is_mark(char byte)
{
    return byte == '.' || byte == ',';
}

/* The length of the separator, if `text` begins with one and just three digits. */
static size_t group_separator(const char *text)
{
    size_t length = is_mark(*text) || *text == '\'' ? 1 : pt_space_length(text);
    return length > 0 && strspn(text + length, DIGITS) == 3 ? length : 0;
}

/* Takes the groups of thousands, unless the only one may be a fraction. Returns their separator. */
static char take_groups(scanner *self, pt_cell *cell)
{
    const char *first = self->next;
    size_t length = group_separator(first);
    if (length == 0)
        return 0;
    cell->in_doubt = is_mark(*first) && !is_mark(first[4]);
    cell->in_doubt = cell->in_doubt && first[4] != 'e' && first[4] != 'E';
    if (is_mark(*first) && !is_mark(first[4]))
        return 0;
    while (group_separator(self->next) == length && memcmp(self->next, first, length) == 0) {
        self->next += length;
        take_digits(self);
    }
    return *first;
}

static bool take_exponent(scanner *self)
{
    if (*self->next != 'e' && *self->next != 'E')
        return true;
    take(self, 1);
    take_sign(self);
    return take_digits(self) > 0;
}

static bool read_number(const char *text, pt_cell *cell)
{
    if (strlen(text) > LONGEST_NUMBER)
        return false;
    scanner self = {.next = text};
    take_sign(&self);
    bool leads_with_zero = *self.next == '0';
    size_t digits = take_digits(&self);
    char separator = 0;
    if (digits >= 1 && digits <= 3 && !leads_with_zero)
        separator = take_groups(&self, cell);
    if (is_mark(*self.next) && *self.next != separator) {
        cell->decimal_mark = *self.next++;
        self.plain[self.length++] = '.';
        digits += take_digits(&self);
    }
    if (digits == 0 || !take_exponent(&self))
        return false;
    cell->value = strtod(self.plain, NULL);
    cell->is_percentage = strcmp(self.next + pt_space_length(self.next), "%") == 0;
    return !*self.next || cell->is_percentage;
}

/* Spreadsheets save TRUE and FALSE in their own language. */
static bool read_boolean(const char *text, pt_cell *cell)
{
    bool is_true =
        pt_word_index(PT_WORDS("true", "yes", "wahr", "vrai", "verdadero", "vero", "waar"), text) >=
        0;
    cell->value = is_true;
    return is_true ||
           pt_word_index(PT_WORDS("false", "no", "falsch", "faux", "falso", "onwaar"), text) >= 0;
}

pt_cell pt_cell_read(const char *text)
{
    pt_cell number = {.kind = PT_CELL_NUMBER};
    if (read_number(text, &number))
        return number;
    pt_cell boolean = {.kind = PT_CELL_BOOLEAN};
    if (read_boolean(text, &boolean))
        return boolean;
    return (pt_cell){.kind = *text ? PT_CELL_WORDS : PT_CELL_EMPTY};
}

bool pt_cell_is_error(const char *text)
{
    if (strncmp(text, "Err:", 4) == 0)
        return strspn(text + 4, DIGITS) == 3 && !text[7];
    if (*text != '#')
        return false;
    size_t length = strlen(text);
    bool is_too_narrow = length >= 3 && strspn(text, "#") == length;
    bool has_capitals_only = !strpbrk(text, " abcdefghijklmnopqrstuvwxyz");
    return is_too_narrow || (length > 3 && has_capitals_only && strchr("!?", text[length - 1])) ||
           pt_word_index(PT_WORDS("#N/A", "#NV", "#N/D", "#N/B"), text) >= 0;
}

static bool is_word_byte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80);
}

const char *pt_cell_key(const char *text, pt_text *key)
{
    pt_text folded = {0};
    pt_name_add_folded(&folded, text);
    pt_text_clear(key);
    bool after_gap = false;
    for (const char *next = pt_text_string(&folded); *next;) {
        size_t space = pt_space_length(next);
        bool is_gap = space > 0 || !is_word_byte(*next);
        if (!is_gap && after_gap && key->length > 0)
            pt_text_add_char(key, '_');
        if (!is_gap)
            pt_text_add_char(key, *next);
        after_gap = is_gap;
        next += space > 0 ? space : 1;
    }
    key->failed |= folded.failed;
    pt_text_free(&folded);
    return pt_text_string(key);
}
