/* The agents that a script declares, as agent types. */
#ifndef PT_AGENTS_SCRIPT_SCRIPT_AGENTS_H
#define PT_AGENTS_SCRIPT_SCRIPT_AGENTS_H

#include "agents/agent.h"
#include "engine/script/script.h"

/* The types of script->agents, in their order, ending in NULL. They live in `arena` and borrow
 * from `script`. An agent that fails is a failure of the script: see pt_script_failure. */
const pt_agent_type *const *pt_script_agents(const pt_script *script, pt_arena *arena,
                                             pt_error *error);

#endif
