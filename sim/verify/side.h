/* One side of a lockstep: a table under some rules, and what its last step showed.
 *
 * Indices, action ids and hashes all shift when a pack gains or loses an entry, so two sides are
 * compared by what these stand for: ids, actions' texts and saved states. */
#ifndef PT_SIM_VERIFY_SIDE_H
#define PT_SIM_VERIFY_SIDE_H

#include "sim/table/table.h"

typedef struct {
    pt_table *table;
    pt_watcher watcher;
    pt_text events; /* those of the last step, as an array of pt_event */
    int options;    /* how many actions are now legal; 0 once the game has ended */
    pt_text texts;  /* theirs, each with its zero */
    size_t *starts; /* by option: where its text begins */
} pt_side;

/* Borrows `match`. A side stays with the thread that created it. */
pt_side *pt_side_create(const pt_match *match, pt_error *error);
void pt_side_destroy(pt_side *side);

void pt_side_start(pt_side *side, uint64_t game, uint64_t deal);
void pt_side_move(pt_side *side, int option);

/* Whether memory has run out, so that nothing that it showed can be trusted. */
bool pt_side_failed(const pt_side *side);

int pt_side_event_count(const pt_side *side);
pt_event pt_side_event(const pt_side *side, int index);

const char *pt_side_option_text(const pt_side *side, int option);

/* The option with the same text as `option` of `other`, or -1. */
int pt_side_find_option(const pt_side *side, const pt_side *other, int option);

/* Whether both have an event at `index`, and it means the same. */
bool pt_sides_share_event(const pt_side *a, const pt_side *b, int index);

/* Whether both have ended in the same way, or the same seat is to act in both. */
bool pt_sides_share_prospect(const pt_side *a, const pt_side *b);

/* Whether the last step's events, the prospect and the legal actions are all the same. */
bool pt_sides_agree(const pt_side *a, const pt_side *b);

#endif
