#include "agents/options.h"

#include "engine/names.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_SIZE = 64 };

const char *pt_option_word(const pt_option *option, int index)
{
    if (option->agents)
        return option->agents[index] ? option->agents[index]->name : NULL;
    return option->words ? option->words[index] : NULL;
}

static bool takes_words(const pt_option *option)
{
    return pt_option_word(option, 0) != NULL;
}

static int find_word(const pt_option *option, const char *text)
{
    for (int i = 0; pt_option_word(option, i); i++) {
        if (pt_name_equal(pt_option_word(option, i), text))
            return i;
    }
    return -1;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Copies a number into the form that strtod reads: 10_000 loses its mark, and 10k becomes 10e3. */
static bool spell_plainly(const char *text, char plain[NUMBER_SIZE])
{
    size_t length = strlen(text);
    if (length + sizeof "e3" > NUMBER_SIZE)
        return false;
    for (size_t i = 0; i < length; i++) {
        char character = text[i];
        if (character == '_' && i > 0 && is_digit(text[i - 1]) && is_digit(text[i + 1]))
            continue;
        if (i == length - 1 && strchr("kKmM", character)) {
            *plain++ = 'e';
            *plain++ = strchr("kK", character) ? '3' : '6';
        } else if (strchr("0123456789+-.eE", character)) {
            *plain++ = character;
        } else {
            return false;
        }
    }
    *plain = '\0';
    return true;
}

static bool read_number(const pt_option *option, const char *text, double *value)
{
    char plain[NUMBER_SIZE];
    if (!spell_plainly(text, plain))
        return false;
    char *end = NULL;
    *value = strtod(plain, &end) + 0.0; /* the sum turns -0 into 0 */
    return end != plain && *end == '\0' && *value >= option->low && *value <= option->high &&
           (!option->whole || *value == floor(*value));
}

static bool fail_value(const pt_option *option, const char *text, pt_error *error)
{
    pt_text range = {0};
    pt_option_add_range(option, &range);
    if (*text)
        pt_fail(error, "%s must be %s, not \"%.200s\"", option->name, pt_text_string(&range), text);
    else
        pt_fail(error, "%s needs a value: write %s=VALUE, where VALUE is %s", option->name,
                option->name, pt_text_string(&range));
    pt_text_free(&range);
    return false;
}

static bool read_value(const pt_option *option, const char *text, double *value, pt_error *error)
{
    if (!*text)
        return fail_value(option, text, error);
    if (!takes_words(option))
        return read_number(option, text, value) || fail_value(option, text, error);

    *value = find_word(option, text);
    if (*value >= 0)
        return true;
    pt_suggestion suggestion = {.wanted = text};
    for (int i = 0; pt_option_word(option, i); i++)
        pt_suggestion_offer(&suggestion, pt_option_word(option, i));
    return pt_fail_unknown(error, option->name, &suggestion);
}

static int find_option(const pt_agent_type *type, const char *key, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = key};
    for (int i = 0; i < type->option_count; i++) {
        if (pt_name_equal(type->options[i].name, key))
            return i;
        pt_suggestion_offer(&suggestion, type->options[i].name);
    }
    /* A bare word such as "cautious" is most likely a value that lacks its key. */
    for (int i = 0; i < type->option_count; i++) {
        const pt_option *option = &type->options[i];
        if (find_word(option, key) >= 0) {
            pt_fail(error, "unknown option \"%s\"; did you mean \"%s=%s\"?", key, option->name,
                    key);
            return -1;
        }
    }
    if (type->option_count == 0)
        pt_fail(error, "it takes no options, but got \"%.200s\"", key);
    else
        pt_fail_unknown(error, "option", &suggestion);
    return -1;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* Ends `text` at the first `separator`, and returns what follows it, or NULL. */
static char *cut(char *text, char separator)
{
    char *found = strchr(text, separator);
    if (!found)
        return NULL;
    *found = '\0';
    return found + 1;
}

static bool read_pair(const pt_agent_type *type, char *pair, pt_options *options, pt_error *error)
{
    char *value = cut(pair, '=');
    const char *key = trim(pair);
    if (!*key)
        return pt_fail(error, "an option has no name; write key=value,key=value");
    int index = find_option(type, key, error);
    if (index < 0)
        return false;
    const pt_option *option = &type->options[index];
    if (options->given[index])
        return pt_fail(error, "%s is given twice", option->name);
    options->given[index] = true;
    return read_value(option, value ? trim(value) : "", &options->values[index], error);
}

static void pick_agent(const pt_agent_type *type, pt_options *options)
{
    for (int i = 0; i < type->option_count; i++) {
        if (type->options[i].agents)
            options->agent = type->options[i].agents[(int)options->values[i]];
    }
}

bool pt_options_parse(const pt_agent_type *type, const char *text, pt_options *options,
                      pt_error *error)
{
    *options = (pt_options){.type = type};
    for (int i = 0; i < type->option_count; i++)
        options->values[i] = type->options[i].fallback;
    pick_agent(type, options);
    if (!text || !*text)
        return true;

    char *pairs = strdup(text);
    if (!pairs)
        return pt_fail_memory(error);
    bool valid = true;
    for (char *pair = pairs; pair && valid;) {
        char *rest = cut(pair, ',');
        valid = read_pair(type, pair, options, error);
        pair = rest;
    }
    free(pairs);
    if (valid)
        pick_agent(type, options);
    return valid || pt_error_place(error, "agent %s", type->name);
}

/* With no more digits than it takes to read back the same number. */
static void add_number(double value, pt_text *out)
{
    char digits[NUMBER_SIZE];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    pt_text_add(out, digits);
}

void pt_option_add_value(const pt_option *option, double value, pt_text *out)
{
    if (takes_words(option))
        pt_text_add(out, pt_option_word(option, (int)value));
    else
        add_number(value, out);
}

void pt_option_add_range(const pt_option *option, pt_text *out)
{
    if (takes_words(option)) {
        for (int i = 0; pt_option_word(option, i); i++) {
            if (i > 0)
                pt_text_add(out, pt_option_word(option, i + 1) ? ", " : " or ");
            pt_text_add(out, pt_option_word(option, i));
        }
        return;
    }
    pt_text_add(out, option->whole ? "a whole number from " : "a number from ");
    add_number(option->low, out);
    pt_text_add(out, " to ");
    add_number(option->high, out);
}

void pt_options_add_spec(const pt_agent_type *type, const pt_options *options, pt_text *out)
{
    pt_text_add(out, type->name);
    char separator = ':';
    for (int i = 0; i < type->option_count; i++) {
        if (!options->given[i])
            continue;
        pt_text_printf(out, "%c%s=", separator, type->options[i].name);
        pt_option_add_value(&type->options[i], options->values[i], out);
        separator = ',';
    }
}
