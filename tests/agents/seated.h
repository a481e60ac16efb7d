/* Agents of the catalogue, seated at a shipped game. */
#ifndef PT_TESTS_AGENTS_SEATED_H
#define PT_TESTS_AGENTS_SEATED_H

#include "sim/table/table.h"

typedef struct {
    pt_match match;
    pt_table *table; /* at the start of game 1 */
} seated;

/* `setting` is as for --set, or NULL. `agents` has a spec for each seat, and ends in NULL. Close it
 * whether or not this succeeds. */
bool seated_try(seated *game, const char *name, const char *setting, const char *const *agents,
                pt_error *error);

/* The same, but a refusal fails the test. */
void seated_open(seated *game, const char *name, const char *setting, const char *const *agents);
void seated_close(seated *game);

/* What an agent's instance plays in `state`, with the stream of `seed` and no events behind it. */
pt_action choice_in(pt_context *context, const pt_agent_type *type, void *instance,
                    const pt_state *state, uint64_t seed);

/* The same for the first agent, in the table's state. */
pt_action seated_choice(seated *game, uint64_t seed);

/* How many of the first `games` the first agent wins alone. The agents take turns in each seat. */
int seated_wins(seated *game, int games);

#endif
