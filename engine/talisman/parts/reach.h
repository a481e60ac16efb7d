/* Telling a sink of the parts that play reaches. Call these only if play->reporting is set, so that
 * ordinary play pays for no more than that branch. */
#ifndef PT_ENGINE_TALISMAN_REACH_H
#define PT_ENGINE_TALISMAN_REACH_H

#include "engine/talisman/parts/parts.h"
#include "engine/talisman/play/play.h"

/* The cards and spaces that an event names. */
PT_COLD void tal_reach_by_event(const tal_play *play, const pt_event *event);

PT_COLD void tal_reach_op(const tal_play *play, const tal_op *op);
PT_COLD void tal_reach_branch(const tal_play *play, const tal_op *op, int branch);
PT_COLD void tal_reach_ability(const tal_play *play, int kind, int ability);

/* Those of a seat's abilities at `hook` that apply now, and the immunities of `kind` to `name`. */
PT_COLD void tal_reach_abilities(const tal_play *play, int seat, int hook);
PT_COLD void tal_reach_immunities(const tal_play *play, int kind, int name);

#endif
