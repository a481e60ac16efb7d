/* The parts of tal_load. Each reads on after an error, and leaves every number in range. */
#ifndef PT_ENGINE_TALISMAN_RESTORE_H
#define PT_ENGINE_TALISMAN_RESTORE_H

#include "engine/reader.h"
#include "engine/talisman/state/layout.h"

typedef struct {
    const tal_rules *rules;
    tal_state *state;
    const char *space_ids[TAL_MAX_SPACES + 1]; /* ends in NULL */
} tal_restorer;

/* A seat's number, from 0. */
static inline int tal_restore_seat_number(const tal_restorer *restorer, const pt_node *node)
{
    return pt_as_int(node, 1, restorer->rules->base.seats, PT_REQUIRED) - 1;
}

int tal_restore_space(const tal_restorer *restorer, const pt_node *node);

/* A kind of `deck`, which may be TAL_DECK_FOES. `what` is the word for one. Returns 0 on failure.
 */
int tal_restore_kind(const tal_restorer *restorer, const pt_node *node, int deck, const char *what);

/* The name of a kind or a space, from its path in the pack. Returns 0 on failure. */
int tal_restore_name(const tal_restorer *restorer, const pt_node *node);

/* Reads "sword" or "sword#2" into a kind, and a copy from 1, or 0 if none is given. */
bool tal_restore_card_name(const tal_restorer *restorer, const pt_node *node, int *kind, int *copy);

/* Takes every card that the document lists out of its deck. Needs the state's spell_shuffles. */
void tal_restore_cards(const tal_restorer *restorer, const pt_node *root);

/* Needs the state's active seat. */
void tal_restore_stack(const tal_restorer *restorer, const pt_node *list);

#endif
