/* Commands that we print for a user to paste. */
#ifndef PT_SIM_CLI_SHELL_H
#define PT_SIM_CLI_SHELL_H

#include "engine/text.h"

/* Appends a space and then `word`, quoted so that a shell reads it back as that one word and a
 * terminal finds no control character in it. */
void pt_shell_add(pt_text *out, const char *word);

/* The same for a path, with "./" in front if it would be taken for a flag or a shipped game. */
void pt_shell_add_path(pt_text *out, const char *path);

#endif
