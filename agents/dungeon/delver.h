/* The default agent of the dungeon. */
#ifndef PT_AGENTS_DUNGEON_DELVER_H
#define PT_AGENTS_DUNGEON_DELVER_H

#include "agents/agent.h"

extern const pt_agent_type pt_dungeon_delver;

#endif
