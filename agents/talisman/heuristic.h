/* A Talisman player that weighs things as a sensible person would. */
#ifndef PT_AGENTS_TALISMAN_HEURISTIC_H
#define PT_AGENTS_TALISMAN_HEURISTIC_H

#include "agents/agent.h"

extern const pt_agent_type pt_talisman_heuristic;

#endif
