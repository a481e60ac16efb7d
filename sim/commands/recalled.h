/* A run with no log is replayed from the words that played it, which its run.json keeps. These are
 * only printed, so nothing that they name is started or loaded. */
#ifndef PT_SIM_COMMANDS_RECALLED_H
#define PT_SIM_COMMANDS_RECALLED_H

#include "sim/cli/arguments.h"
#include "sim/log/plan.h"

/* Start from {.arguments.program}, and free it whether or not it was read. */
typedef struct {
    pt_arguments arguments;
    char **words;
} pt_recalled;

/* Parses the words of a plan that `run` made in `folder`, and borrows them. */
bool pt_recalled_read(pt_recalled *recalled, const pt_run_plan *plan, const char *folder,
                      pt_error *error);
void pt_recalled_free(pt_recalled *recalled);

#endif
