#include "sim/cli/arguments.h"

#include "engine/names.h"
#include "sim/load/count.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const pt_flag *find_flag(const pt_command *command, const char *word, pt_error *error)
{
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    pt_suggestion suggestion = {.wanted = name};
    for (const pt_flag *const *flag = command->flags; *flag; flag++) {
        if (pt_name_equal((*flag)->name, name))
            return *flag;
        pt_suggestion_offer(&suggestion, (*flag)->name);
    }
    pt_suggestion_offer(&suggestion, "--help");
    pt_fail_unknown(error, "flag", &suggestion);
    return NULL;
}

/* Returns how many words the flag at `words` takes up, or 0 after an error. */
static int take_flag(pt_arguments *arguments, const pt_command *command, char *const *words,
                     pt_error *error)
{
    const pt_flag *flag = find_flag(command, words[0], error);
    if (!flag)
        return 0;
    const char *equals = strchr(words[0], '=');
    const char *value = equals ? equals + 1 : "";
    bool takes_next = flag->value && !equals && words[1] && strncmp(words[1], "--", 2) != 0;
    if (takes_next)
        value = words[1];

    if (!flag->value && equals)
        pt_fail(error, "%s takes no value", flag->name);
    else if (flag->value && !*value)
        pt_fail(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    else if (!flag->repeats && pt_flag_value(arguments, flag))
        pt_fail(error, "%s is given twice", flag->name);
    if (pt_failed(error))
        return 0;
    arguments->given[arguments->count++] = (pt_given){flag, value};
    return takes_next ? 2 : 1;
}

static bool fail_no_operand(const pt_command *command, pt_error *error)
{
    return pt_fail(error, "%s needs %s; see: playtest %s --help", command->name, command->operand,
                   command->name);
}

static int take_operand(pt_arguments *arguments, const pt_command *command, const char *word,
                        pt_error *error)
{
    if (!command->operand || arguments->operand_count > command->more_operands) {
        pt_fail(error, "unexpected \"%.200s\"; see: playtest %s --help", word, command->name);
        return 0;
    }
    /* An empty one is most likely a shell variable that was not set. */
    if (!*word)
        fail_no_operand(command, error);
    arguments->operands[arguments->operand_count++] = word;
    arguments->operand = arguments->operands[0];
    return 1;
}

bool pt_arguments_parse(pt_arguments *arguments, const pt_command *command, char *const *words,
                        pt_error *error)
{
    size_t count = 0;
    for (; words[count]; count++) {
        if (strcmp(words[count], "--help") == 0 || strcmp(words[count], "-h") == 0)
            arguments->wants_help = true;
    }
    if (arguments->wants_help)
        return true;
    arguments->given = calloc(count + 1, sizeof *arguments->given);
    arguments->operands = (const char **)calloc(count + 1, sizeof *arguments->operands);
    if (!arguments->given || !arguments->operands)
        return pt_fail_memory(error);

    bool flags_ended = false;
    while (*words && !pt_failed(error)) {
        if (!flags_ended && strcmp(*words, "--") == 0) {
            flags_ended = true;
            words++;
        } else if (!flags_ended && (*words)[0] == '-') {
            words += take_flag(arguments, command, words, error);
        } else {
            words += take_operand(arguments, command, *words, error);
        }
    }
    if (command->operand && !command->operand_is_optional && !arguments->operand)
        fail_no_operand(command, error);
    return !pt_failed(error);
}

void pt_arguments_free(pt_arguments *arguments)
{
    free(arguments->given);
    free((void *)arguments->operands);
    *arguments = (pt_arguments){0};
}

const char *pt_flag_value(const pt_arguments *arguments, const pt_flag *flag)
{
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->given[i].flag == flag)
            return arguments->given[i].value;
    }
    return NULL;
}

bool pt_flag_count(const pt_arguments *arguments, const pt_flag *flag, uint64_t low, uint64_t high,
                   uint64_t *count, pt_error *error)
{
    const char *text = pt_flag_value(arguments, flag);
    if (!text)
        return true;
    uint64_t value = 0;
    bool is_count = pt_parse_count(text, &value);
    if (is_count && value >= low && value <= high) {
        *count = value;
        return true;
    }
    pt_fail(error, "%s: expected a whole number from %" PRIu64 " to %" PRIu64 ", found \"%.80s\"",
            flag->name, low, high, text);
    if (!is_count && high >= 10000)
        pt_error_add(error, "; write it like 10000, 10_000, 10k or 1e4");
    return false;
}

bool pt_flag_int(const pt_arguments *arguments, const pt_flag *flag, int low, int high, int *value,
                 pt_error *error)
{
    uint64_t count = (uint64_t)*value;
    bool valid = pt_flag_count(arguments, flag, (uint64_t)low, (uint64_t)high, &count, error);
    *value = (int)count;
    return valid;
}

bool pt_flag_word(const pt_arguments *arguments, const pt_flag *flag, const char *const *words,
                  int *index, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = pt_flag_value(arguments, flag)};
    if (!suggestion.wanted)
        return true;
    int found = pt_word_index(words, suggestion.wanted);
    if (found >= 0) {
        *index = found;
        return true;
    }
    pt_suggestion_offer_words(&suggestion, words);
    pt_fail_unknown(error, "value", &suggestion);
    return pt_error_place(error, "%s", flag->name);
}
