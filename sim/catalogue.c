#include "sim/catalogue.h"

#include "agents/caves/explorer.h"
#include "agents/dungeon/delver.h"
#include "agents/greedy.h"
#include "agents/pig/hold.h"
#include "agents/pig/optimal.h"
#include "agents/random.h"
#include "agents/search/alphabeta.h"
#include "agents/search/mcts.h"
#include "agents/talisman/heuristic.h"
#include "agents/worm/steering.h"
#include "engine/caves/caves.h"
#include "engine/connect4/connect4.h"
#include "engine/dungeon/dungeon.h"
#include "engine/kuhn/kuhn.h"
#include "engine/pig/pig.h"
#include "engine/talisman/talisman.h"
#include "engine/worm/worm.h"

#define PLAIN_AGENTS &pt_random_agent, &pt_greedy_agent

/* An agent that cannot play some rules is listed all the same, so that it can say why not. */
#define GENERAL_AGENTS(mcts) PLAIN_AGENTS, &(mcts), &pt_alphabeta_agent

/* The defaults of mcts: iterations, exploration, depth, aim, and who may play its rollouts. */
static const pt_agent_type talisman_mcts =
    PT_MCTS_AGENT(200, 0.3, 9, PT_MCTS_FOR_WINS, &pt_talisman_heuristic, PLAIN_AGENTS);
static const pt_agent_type connect4_mcts =
    PT_MCTS_AGENT(1000, 0.6, 0, PT_MCTS_FOR_WINS, PLAIN_AGENTS);
static const pt_agent_type pig_mcts =
    PT_MCTS_AGENT(1000, 0.7, 1, PT_MCTS_FOR_WINS, &pt_pig_hold, &pt_pig_optimal, PLAIN_AGENTS);
static const pt_agent_type kuhn_mcts =
    PT_MCTS_AGENT(1000, 0.7, 0, PT_MCTS_FOR_POINTS, PLAIN_AGENTS);
static const pt_agent_type dungeon_mcts =
    PT_MCTS_AGENT(20, 0.1, 30, PT_MCTS_FOR_WINS, &pt_dungeon_delver, PLAIN_AGENTS);
static const pt_agent_type worm_mcts =
    PT_MCTS_AGENT(200, 0.3, 4, PT_MCTS_FOR_WINS, &pt_worm_careful, &pt_worm_hungry, PLAIN_AGENTS);
static const pt_agent_type caves_mcts =
    PT_MCTS_AGENT(100, 0.02, 1, PT_MCTS_FOR_WINS, PLAIN_AGENTS, &pt_caves_explorer);
static const pt_agent_type general_mcts =
    PT_MCTS_AGENT(1000, 0.7, 0, PT_MCTS_FOR_WINS, PLAIN_AGENTS);

const pt_agent_type *const pt_general_agents[] = {GENERAL_AGENTS(general_mcts), NULL};

static const pt_agent_type *const talisman_agents[] = {&pt_talisman_heuristic,
                                                       GENERAL_AGENTS(talisman_mcts), NULL};

static const pt_agent_type *const pig_agents[] = {&pt_pig_hold, &pt_pig_optimal,
                                                  GENERAL_AGENTS(pig_mcts), NULL};
static const pt_agent_type *const connect4_agents[] = {GENERAL_AGENTS(connect4_mcts), NULL};
static const pt_agent_type *const kuhn_agents[] = {GENERAL_AGENTS(kuhn_mcts), NULL};
static const pt_agent_type *const caves_agents[] = {&pt_caves_explorer, GENERAL_AGENTS(caves_mcts),
                                                    NULL};
static const pt_agent_type *const dungeon_agents[] = {&pt_dungeon_delver,
                                                      GENERAL_AGENTS(dungeon_mcts), NULL};
static const pt_agent_type *const worm_agents[] = {&pt_worm_careful, &pt_worm_hungry,
                                                   GENERAL_AGENTS(worm_mcts), NULL};

const pt_catalogue_entry pt_catalogue[] = {
    {&pt_talisman, talisman_agents}, {&pt_connect4, connect4_agents},
    {&pt_pig, pig_agents},           {&pt_kuhn, kuhn_agents},
    {&pt_caves, caves_agents},       {&pt_dungeon, dungeon_agents},
    {&pt_worm, worm_agents},         {NULL, NULL},
};
