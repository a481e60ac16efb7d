/* The explorer: plays a caves pack without knowing its map. */
#ifndef PT_AGENTS_CAVES_EXPLORER_H
#define PT_AGENTS_CAVES_EXPLORER_H

#include "agents/agent.h"

extern const pt_agent_type pt_caves_explorer;

#endif
