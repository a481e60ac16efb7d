/* Plays a recorded game again from its choices, with no agents. A game that goes another way fails
 * with PT_CHECK_FAILED and the first difference. */
#ifndef PT_SIM_REPLAY_REPLAY_H
#define PT_SIM_REPLAY_REPLAY_H

#include "sim/log/record.h"

/* Plays for the table's watcher, and holds that each choice is legal and each checksum right. */
bool pt_replay_play(pt_table *table, const pt_record *record, pt_error *error);

/* Also holds all else that the record says: outcome, length, facts, draws and any events. The table
 * has no watcher, and the record has its `json`. */
bool pt_replay_verify(pt_table *table, const pt_record *record, pt_error *error);

/* Each takes in those before it. */
typedef enum {
    PT_REPLAY_RULES,   /* what the rules decide */
    PT_REPLAY_CONTENT, /* the wording of events, and pace, as pt_replay_verify does */
    PT_REPLAY_SEAL,    /* the line's seal, if it has one, and so what a replay takes on trust */
} pt_replay_scope;

bool pt_replay_compare(pt_table *table, const pt_record *record, pt_replay_scope scope,
                       pt_error *error);

/* Gives record->result the pace that a run with match->metrics would have logged, which must be set
 * when the table is created. A record that has one, or a game with no standings, is left as it is.
 */
bool pt_replay_pace(pt_table *table, pt_record *record, pt_error *error);

#endif
