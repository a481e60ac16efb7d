/* An agent for any game that looks one step ahead on the game's evaluation, on sampled states. */
#ifndef PT_AGENTS_GREEDY_H
#define PT_AGENTS_GREEDY_H

#include "agents/agent.h"

extern const pt_agent_type pt_greedy_agent;

#endif
