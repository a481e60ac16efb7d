#include "sim/catalogue.h"

#include "agents/greedy.h"
#include "agents/random.h"
#include "agents/talisman/heuristic.h"
#include "engine/talisman/talisman.h"

#define GENERAL_AGENTS &pt_greedy_agent, &pt_random_agent

static const pt_agent_type *const talisman_agents[] = {&pt_talisman_heuristic, GENERAL_AGENTS,
                                                       NULL};

const pt_catalogue_entry pt_catalogue[] = {
    {&pt_talisman, talisman_agents},
    {NULL, NULL},
};
