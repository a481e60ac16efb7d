#include "sim/experiments/vary_values.h"

#include "analysis/experiments/words.h"
#include "sim/load/count.h"

#include <math.h>
#include <stdlib.h>

/* Ranges are counted in millionths, so that steps of 0.1 reach their end exactly. */
static const double finest = 1e6;
static const double largest = 1e9;

typedef struct {
    double from, to, step;
} range;

static const char *trimmed(pt_vary *vary, const char *text, size_t length, pt_error *error)
{
    for (; length > 0 && *text == ' '; length--)
        text++;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return pt_words_printf(&vary->arena, error, "%.*s", (int)length, text);
}

/* NaN if it is not a number. */
static double number_of(const char *text)
{
    if (*text && text[strspn(text, "+-.0123456789")] == '\0') {
        char *end;
        double number = strtod(text, &end);
        return *end ? NAN : number;
    }
    uint64_t count;
    return pt_parse_count(text, &count) ? (double)count : NAN;
}

static double read_bound(pt_vary *vary, const char *text, size_t length, pt_error *error)
{
    const char *word = trimmed(vary, text, length, error);
    double number = number_of(word);
    if (!(fabs(number) <= largest))
        pt_fail(error,
                "expected a number up to a billion, found \"%.*s\"; write a range like 1..8, "
                "1..9:2 or +-2",
                pt_text_fit(word, 80), word);
    return number;
}

/* Reads END or END:STEP. */
static range read_range_end(pt_vary *vary, const char *text, pt_error *error)
{
    const char *colon = strchr(text, ':');
    range result = {.to = read_bound(vary, text, strcspn(text, ":"), error), .step = 1};
    if (colon)
        result.step = read_bound(vary, colon + 1, strlen(colon + 1), error);
    if (!(result.step * finest >= 1))
        pt_fail(error, "the step must be at least 0.000001");
    return result;
}

static bool take_values(pt_vary *vary, double count, pt_error *error)
{
    if (count > PT_MAX_VARY_VALUES)
        return pt_fail(error,
                       "that is %.0f values, and the limit is %d; take steps, as in 0..5k:500",
                       count, PT_MAX_VARY_VALUES);
    vary->values = pt_arena_take(&vary->arena, (size_t)count, sizeof *vary->values, error);
    return vary->values != NULL;
}

static bool fill_range(pt_vary *vary, range span, pt_error *error)
{
    double from = round(span.from * finest);
    double step = round(span.step * finest);
    double count = floor((round(span.to * finest) - from) / step) + 1;
    if (!take_values(vary, count, error))
        return false;
    for (int i = 0; i < (int)count; i++) {
        double number = (from + i * step) / finest + 0.0;
        const char *sign = vary->relative && number >= 0 ? "+" : "";
        vary->values[vary->value_count++] = (pt_vary_value){
            pt_words_printf(&vary->arena, error, "%s" PT_VARY_NUMBER_FORMAT, sign, number), number};
    }
    return !pt_failed(error);
}

static bool read_relative(pt_vary *vary, const char *text, pt_error *error)
{
    vary->relative = true;
    range span = read_range_end(vary, text, error);
    if (pt_failed(error))
        return false;
    double steps = floor(round(span.to * finest) / round(span.step * finest));
    if (steps < 1)
        return pt_fail(error, "it must reach at least one step either way, as in +-2 or +-0.5:0.1");
    span.to = steps * span.step;
    span.from = -span.to;
    return fill_range(vary, span, error);
}

static bool read_range(pt_vary *vary, const char *text, const char *dots, pt_error *error)
{
    double from = read_bound(vary, text, (size_t)(dots - text), error);
    range span = read_range_end(vary, dots + 2, error);
    span.from = from;
    if (!pt_failed(error) && span.from > span.to)
        pt_fail(error, "a range runs upwards; write the lower end first");
    return !pt_failed(error) && fill_range(vary, span, error);
}

/* A comma within quotes or brackets does not end an item. */
static size_t item_length(const char *text)
{
    int depth = 0;
    bool quoted = false;
    size_t length = 0;
    for (; text[length] && (quoted || depth > 0 || text[length] != ','); length++) {
        char character = text[length];
        if (quoted && character == '\\' && text[length + 1])
            length++;
        else if (character == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (strchr("[{", character) != NULL) - (strchr("]}", character) != NULL);
    }
    return length;
}

static bool add_item(pt_vary *vary, const char *item, pt_error *error)
{
    if (!*item)
        return pt_fail(error, "a value is missing; write a list like 1,2,4");
    pt_vary_value value = {item, number_of(item)};
    for (int i = 0; i < vary->value_count; i++) {
        if (strcmp(vary->values[i].text, item) == 0 || vary->values[i].number == value.number)
            return pt_fail(error, "\"%.*s\" is given twice", pt_text_fit(item, 80), item);
    }
    vary->values[vary->value_count++] = value;
    return true;
}

static bool read_list(pt_vary *vary, const char *text, pt_error *error)
{
    int count = 1;
    for (const char *end = text + item_length(text); *end; end += 1 + item_length(end + 1))
        count++;
    if (!take_values(vary, count, error))
        return false;
    for (int i = 0; i < count && !pt_failed(error); i++) {
        size_t length = item_length(text);
        add_item(vary, trimmed(vary, text, length, error), error);
        text += length + 1;
    }
    return !pt_failed(error);
}

bool pt_vary_read_values(pt_vary *vary, const char *text, pt_error *error)
{
    text += strspn(text, " ");
    for (const char *const *mark = PT_WORDS("+-", "-+", "+/-", "±"); *mark; mark++) {
        if (strncmp(text, *mark, strlen(*mark)) == 0)
            return read_relative(vary, text + strlen(*mark), error);
    }
    /* Two dots after a word or a quote are part of a text, such as a bot's path. */
    const char *dots = strstr(text, "..");
    bool is_range = dots && strchr("+-.0123456789", *text);
    return is_range ? read_range(vary, text, dots, error) : read_list(vary, text, error);
}
