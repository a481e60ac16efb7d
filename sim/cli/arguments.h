/* Commands, their flags, and the words that a user gave them. */
#ifndef PT_SIM_CLI_ARGUMENTS_H
#define PT_SIM_CLI_ARGUMENTS_H

#include "engine/error.h"

/* A flag is known by its address, so commands share one by listing it. */
typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what help calls its value; NULL if it takes none */
    const char *help;
    bool repeats;
} pt_flag;

typedef struct {
    const pt_flag *flag;
    const char *value; /* "" if the flag takes none */
} pt_given;

/* It borrows the program's arguments. */
typedef struct {
    const char *program; /* as the user called it, for commands that we print */
    const char *operand; /* the first; NULL if there is none */
    const char **operands;
    int operand_count;
    pt_given *given; /* in the order typed */
    int count;
    bool wants_help;
} pt_arguments;

typedef struct {
    const char *name;
    const char *summary;
    const char *operand; /* what its first operand is; NULL if it takes none */
    bool operand_is_optional;
    int more_operands;           /* how many may follow the first; INT_MAX for any number */
    const char *usage;           /* the start of its help */
    const pt_flag *const *flags; /* ends in NULL */
    const char *examples;
    bool (*run)(const pt_arguments *arguments, pt_error *error);
} pt_command;

/* `words` follow the command's name and end in NULL. Free `arguments` whether or not it parses. */
bool pt_arguments_parse(pt_arguments *arguments, const pt_command *command, char *const *words,
                        pt_error *error);
void pt_arguments_free(pt_arguments *arguments);

/* NULL if the flag was not given. */
const char *pt_flag_value(const pt_arguments *arguments, const pt_flag *flag);

/* Each leaves its result alone if the flag was not given. */
bool pt_flag_count(const pt_arguments *arguments, const pt_flag *flag, uint64_t low, uint64_t high,
                   uint64_t *count, pt_error *error);
bool pt_flag_int(const pt_arguments *arguments, const pt_flag *flag, int low, int high, int *value,
                 pt_error *error);
bool pt_flag_word(const pt_arguments *arguments, const pt_flag *flag, const char *const *words,
                  int *index, pt_error *error);

#endif
