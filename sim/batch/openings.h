/* The moves that a block's games start with, so that agents who always choose alike still play many
 * different games. They are for rules with no chance. */
#ifndef PT_SIM_BATCH_OPENINGS_H
#define PT_SIM_BATCH_OPENINGS_H

#include "sim/table/table.h"

enum { PT_MAX_OPENING_MOVES = 1000, PT_MAX_LISTED_MOVES = 1000000 };

typedef struct {
    uint32_t start; /* among the list's actions */
    uint32_t length;
} pt_opening;

/* Start from {0}, and set `random_moves` or read a list. */
typedef struct {
    int random_moves; /* decisions; forced actions do not count */
    pt_opening *listed;
    uint32_t count;
    pt_action *actions;
} pt_openings;

/* Reads one opening a line, checks each against the match's rules, and shuffles them by its seed.
 * Free `openings` whether or not it succeeds. */
bool pt_openings_read(pt_openings *openings, const char *path, const pt_match *match,
                      pt_error *error);
void pt_openings_free(pt_openings *openings);

/* Plays the opening of the table's deal on a game that has just started. A random one stops short
 * rather than end the game. `scratch` is a state of the table's context. */
void pt_openings_play(const pt_openings *openings, pt_table *table, pt_state *scratch);

/* Plays any forced actions, and returns whether a seat then has a choice to make. It overwrites
 * context->scratch. */
bool pt_reaches_a_choice(pt_context *context, pt_state *state, pt_chance *chance);

#endif
