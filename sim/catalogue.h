/* The one list of the games written in C, and of agents. Nothing else in sim knows one by name. A
 * script needs no entry: its pack brings one, as in sim/load/own_game.h. */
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

/* The name of every shipped game: those of the catalogue, then the scripts. The caller owns it. */
json_t *pt_shipped_games(const pt_catalogue_entry *catalogue);

/* Those that every game has, the default first; ends in NULL. */
extern const pt_agent_type *const pt_general_agents[];

/* What a game asks of its agents. Any of it may be NULL. */
typedef struct {
    const pt_agent_type *const *own; /* ends in NULL */
    const char *default_agent;
    json_t *mcts; /* defaults for its options, by name */
} pt_agent_wishes;

/* An entry's agents: the game's own and the general ones. The list lives in `arena`. */
const pt_agent_type *const *pt_catalogue_agents(const pt_agent_wishes *wishes, pt_arena *arena,
                                                pt_error *error);

#endif
