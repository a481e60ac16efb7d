/* What a pack says that only people need: its words, and where its spaces lie. */
#ifndef PT_ENGINE_TALISMAN_VIEW_LOOKS_H
#define PT_ENGINE_TALISMAN_VIEW_LOOKS_H

#include "engine/reader.h"
#include "engine/scene.h"
#include "engine/talisman/rules.h"

typedef struct {
    int x, y, size; /* in the board's cells */
    pt_colour colour;
    const char *topic; /* its id, unless a card has that too */
    const char *sign;  /* to a crossing that starts here, or NULL */
} tal_space_look;

typedef struct tal_looks {
    int columns, rows;
    int rings; /* how many lie one within another; 0 if the regions are laid out in rows */
    int bands; /* how many regions are laid out in rows, each under the one before */
    int band_ends[TAL_MAX_SPACES];
    tal_space_look spaces[TAL_MAX_SPACES];
    const char **texts; /* by name, for kinds and spaces */
} tal_looks;

/* Fills rules->looks, from the pack that the rules were compiled from. */
bool tal_read_looks(tal_rules *rules, json_t *pack, pt_error *error);

/* Appends a line for each of an entry's text, abilities and effects. */
void tal_describe_entry(const pt_node *entry, pt_text *out);

#endif
