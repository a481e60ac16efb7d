/* The dice and cards that a scenario forces, as a dealer for its chance. */
#ifndef PT_SIM_SCENARIO_FORCED_H
#define PT_SIM_SCENARIO_FORCED_H

#include "engine/game.h"
#include "sim/scenario/scenario.h"

/* Start from {.rules, .seeded}; then call pt_forced_open, and free it. It must not move. */
typedef struct {
    const pt_rules *rules;
    bool seeded;  /* whether what is not forced may come from the streams */
    json_t *dice; /* those that wait, each as [value, layer, path] */
    json_t *cards;
    pt_dealer dealer;
    bool ran_out;   /* a roll or draw has not been forced */
    pt_error fault; /* the first that should have been */
} pt_forced;

bool pt_forced_open(pt_forced *forced, pt_error *error);

/* Opens `copy` with the same queues, to try an action on. */
bool pt_forced_copy(pt_forced *copy, const pt_forced *forced, pt_error *error);
void pt_forced_free(pt_forced *forced);

/* Queues the "dice" and "cards" of `owner`, which is part of that layer. */
bool pt_forced_add(pt_forced *forced, const pt_node *owner, int layer);

/* Fails at the first die or card that still waits. */
bool pt_forced_check_used(const pt_forced *forced, pt_scenario *scenario);

/* Appends what forces this card of the pile: its id, with its copy's number if that is needed. */
void pt_forced_add_card_name(pt_text *out, const pt_deck *deck, const pt_draw_pile *pile, int card);

#endif
