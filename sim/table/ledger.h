/* A ledger: the lists of one game's result, filled in play or from a record. Its memory is kept
 * from game to game. */
#ifndef PT_SIM_TABLE_LEDGER_H
#define PT_SIM_TABLE_LEDGER_H

#include "analysis/result.h"

/* Start from {0}, and close it whether or not it opened. */
typedef struct {
    const pt_rules *rules;
    int name_count; /* the rules', at hand for each count in play */
    int *held;      /* rules->max_held for each seat */

    pt_draw *draws;
    int draw_count;
    int draw_room;

    pt_occurrence *occurrences; /* in the order first seen; there is room for all that could be */
    int occurrence_count;
    int *positions; /* by count and name: where it is among the occurrences, from 1; else 0 */

    bool failed; /* memory ran out, and a draw was lost */
} pt_ledger;

bool pt_ledger_open(pt_ledger *ledger, const pt_rules *rules, pt_error *error);
void pt_ledger_close(pt_ledger *ledger);

/* Forgets the game so far. */
void pt_ledger_clear(pt_ledger *ledger);

/* Points each seat's facts at its room for the cards held. */
void pt_ledger_lend_held(const pt_ledger *ledger, pt_result *result);

/* The result's lists are valid until the ledger next changes. */
static inline void pt_ledger_lend_lists(const pt_ledger *ledger, pt_result *result)
{
    result->draws = ledger->draws;
    result->draw_count = ledger->draw_count;
    result->occurrences = ledger->occurrences;
    result->occurrence_count = ledger->occurrence_count;
}

/* Makes room for more draws, and adds this one. */
void pt_ledger_grow(pt_ledger *ledger, int seat, int card, int round);

static inline void pt_ledger_add_draw(pt_ledger *ledger, int seat, int card, int round)
{
    if (PT_UNLIKELY(ledger->draw_count == ledger->draw_room))
        pt_ledger_grow(ledger, seat, card, round);
    else
        ledger->draws[ledger->draw_count++] = (pt_draw){seat, card, round};
}

/* The entry for a count at a place, which starts at 0 times. */
static inline pt_occurrence *pt_ledger_occurrence(pt_ledger *ledger, int count, int where)
{
    int *position = &ledger->positions[count * ledger->name_count + where];
    if (!*position) {
        ledger->occurrences[ledger->occurrence_count] = (pt_occurrence){count, where, 0};
        *position = ++ledger->occurrence_count;
    }
    return &ledger->occurrences[*position - 1];
}

#endif
