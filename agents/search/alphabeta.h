/* Alpha-beta search, for two rivals in any game without chance or secrets. See docs/search.md. */
#ifndef PT_AGENTS_SEARCH_ALPHABETA_H
#define PT_AGENTS_SEARCH_ALPHABETA_H

#include "agents/agent.h"

extern const pt_agent_type pt_alphabeta_agent;

#endif
