/* The one list of games and agents. Nothing else in sim knows one by name. */
#ifndef PT_SIM_CATALOGUE_H
#define PT_SIM_CATALOGUE_H

#include "agents/agent.h"

typedef struct {
    const pt_game *game;
    const pt_agent_type *const
        *agents; /* those that can play it, the default first; ends in NULL */
} pt_catalogue_entry;

/* Ends in an entry with no game. Functions take a catalogue, so that a test can bring its own. */
extern const pt_catalogue_entry pt_catalogue[];

/* Names match in any letter case, and an unknown one fails with the nearest. */
const pt_catalogue_entry *pt_find_game(const pt_catalogue_entry *catalogue, const char *name,
                                       pt_error *error);
const pt_agent_type *pt_find_agent(const pt_catalogue_entry *entry, const char *name,
                                   pt_error *error);

#endif
