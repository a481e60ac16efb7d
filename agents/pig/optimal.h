/* Perfect play of two-player Pig. */
#ifndef PT_AGENTS_PIG_OPTIMAL_H
#define PT_AGENTS_PIG_OPTIMAL_H

#include "agents/agent.h"

extern const pt_agent_type pt_pig_optimal;

#endif
