/* Worm's own agents. */
#ifndef PT_AGENTS_WORM_STEERING_H
#define PT_AGENTS_WORM_STEERING_H

#include "agents/agent.h"

extern const pt_agent_type pt_worm_hungry;
extern const pt_agent_type pt_worm_careful;

#endif
