/* Plays a recorded game under two sets of rules at once. Step 0 is the set-up, and step N is the
 * Nth action, forced or not, with all that follows up to the next. */
#ifndef PT_SIM_VERIFY_LOCKSTEP_H
#define PT_SIM_VERIFY_LOCKSTEP_H

#include "sim/log/record.h"
#include "sim/verify/side.h"

typedef struct {
    pt_side *old; /* under the rules that the record is known to replay with */
    pt_side *new;
    const pt_record *record;
    pt_error *error; /* only for lack of memory */
} pt_lockstep;

/* Plays as far as `step`, the end of the record, or a step at which the sides do not agree. Returns
 * whether they agree there, saved states included. */
bool pt_lockstep_agrees_at(const pt_lockstep *pair, uint64_t step);

/* Returns whether the game goes differently, and the step from which it does. */
bool pt_lockstep_find_difference(const pt_lockstep *pair, uint64_t *step);

/* Plays up to the action that is `step`, which is not 0, and returns its option on the old side. */
int pt_lockstep_play_up_to(const pt_lockstep *pair, uint64_t step);

/* Takes an option of the old side on both. */
void pt_lockstep_move(const pt_lockstep *pair, int option);

#endif
