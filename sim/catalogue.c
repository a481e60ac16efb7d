#include "sim/catalogue.h"

#include "agents/greedy.h"
#include "agents/pig/hold.h"
#include "agents/pig/optimal.h"
#include "agents/random.h"
#include "agents/talisman/heuristic.h"
#include "engine/connect4/connect4.h"
#include "engine/kuhn/kuhn.h"
#include "engine/pig/pig.h"
#include "engine/talisman/talisman.h"

#define GENERAL_AGENTS &pt_random_agent, &pt_greedy_agent

static const pt_agent_type *const talisman_agents[] = {&pt_talisman_heuristic, GENERAL_AGENTS,
                                                       NULL};

static const pt_agent_type *const pig_agents[] = {&pt_pig_hold, &pt_pig_optimal, GENERAL_AGENTS,
                                                  NULL};
static const pt_agent_type *const general_agents[] = {GENERAL_AGENTS, NULL};

const pt_catalogue_entry pt_catalogue[] = {
    {&pt_talisman, talisman_agents},
    {&pt_connect4, general_agents},
    {&pt_pig, pig_agents},
    {&pt_kuhn, general_agents},
    {NULL, NULL},
};
