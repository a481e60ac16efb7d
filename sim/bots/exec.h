/* exec:COMMAND, an agent that is another program. Its options' `shared` is a pt_bot. */
#ifndef PT_SIM_BOTS_EXEC_H
#define PT_SIM_BOTS_EXEC_H

#include "agents/agent.h"

extern const pt_agent_type pt_exec_agent;

#endif
