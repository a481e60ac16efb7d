/* plugin:FILE.so, an agent in a shared library. Its options' `shared` is a pt_bot. */
#ifndef PT_SIM_BOTS_PLUGIN_H
#define PT_SIM_BOTS_PLUGIN_H

#include "agents/agent.h"

extern const pt_agent_type pt_plugin_agent;

#endif
