/* What the files of this folder share, and fronts do not need. */
#ifndef PT_SIM_LIVE_INSIDE_H
#define PT_SIM_LIVE_INSIDE_H

#include "sim/live/live.h"

pt_live *pt_live_create(pt_live_style style, pt_error *error);

/* Once the match is set up: deals the game on a new table, and forgets all that came before. It is
 * always game 1, since it is the only one of its run. */
bool pt_live_deal(pt_live *live, uint64_t deal, pt_error *error);

/* Removes the table, so that the match may change. */
void pt_live_clear(pt_live *live);

void pt_live_forfeit(pt_live *live, pt_failure failure);

/* Gives the match its lineup and the game its people, by the flags. `saved` is NULL for a new game,
 * and otherwise has who played each seat. `usual_seat` is a person's if nothing says otherwise. */
bool pt_live_seat(pt_live *live, const pt_arguments *arguments, const char *const *saved,
                  int usual_seat, pt_error *error);

bool pt_is_agent_flag(const pt_flag *flag);

#endif
