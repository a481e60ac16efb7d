/* Writes the manual page and the shells' completions from the program's commands and flags. */
#ifndef PT_PACKAGING_MANUAL_MANUAL_H
#define PT_PACKAGING_MANUAL_MANUAL_H

#include "engine/text.h"
#include "sim/cli/arguments.h"

/* Each list is of plain words, with a space between them. */
typedef struct {
    const pt_command *const *commands; /* ends in NULL */
    pt_text command_names;
    pt_text games; /* with their further packs, and the templates */
    pt_text agents;
    pt_text log_levels;
} manual;

/* What a shell may offer for a flag's value or an operand. */
typedef enum {
    OFFER_NOTHING,
    OFFER_FILES,
    OFFER_FOLDERS,
    OFFER_GAMES, /* and files */
    OFFER_AGENTS,
    OFFER_LOG_LEVELS,
    OFFER_COUNT,
} offer;

/* Both go by what the help calls it. */
offer offer_for_flag(const pt_flag *flag);
offer offer_for_operand(const pt_command *command);

/* How much of a flag's help fits in a menu: its first clause. */
int short_help_length(const pt_flag *flag);

void write_man(manual *self, pt_text *out);
void write_bash(manual *self, pt_text *out);
void write_zsh(manual *self, pt_text *out);
void write_fish(manual *self, pt_text *out);

#endif
