/* Pig's rule of thumb: roll until the turn has made enough. */
#ifndef PT_AGENTS_PIG_HOLD_H
#define PT_AGENTS_PIG_HOLD_H

#include "agents/agent.h"

extern const pt_agent_type pt_pig_hold;

#endif
