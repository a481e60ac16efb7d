/* Information-set Monte Carlo tree search, for any game. See docs/search.md. */
#ifndef PT_AGENTS_SEARCH_MCTS_H
#define PT_AGENTS_SEARCH_MCTS_H

#include "agents/agent.h"

enum {
    PT_MCTS_ITERATIONS,
    PT_MCTS_EXPLORATION,
    PT_MCTS_ROLLOUT,
    PT_MCTS_DEPTH,
    PT_MCTS_AIM,
    PT_MCTS_OPTIONS,
};

enum { PT_MCTS_FOR_WINS, PT_MCTS_FOR_POINTS };

void *pt_mcts_create(pt_context *context, const pt_options *options, pt_error *error);
void pt_mcts_destroy(void *instance);
int pt_mcts_choose(void *instance, const pt_decision *decision);

/* Initialises, at file scope, the pt_agent_type with one game's defaults. The last arguments are
 * the agents that may play its rollouts, the default first. */
#define PT_MCTS_AGENT(iterations, exploration, depth, aim, ...)                                    \
    {                                                                                              \
        .name = "mcts",                                                                            \
        .summary = "plays imagined games from each action, and searches the best ones deeper",     \
        .options =                                                                                 \
            (const pt_option[]){                                                                   \
                [PT_MCTS_ITERATIONS] = {.name = "iterations",                                      \
                                        .help = "how many games it imagines for each decision",    \
                                        .low = 1,                                                  \
                                        .high = 10000000,                                          \
                                        .whole = true,                                             \
                                        .budget = true,                                            \
                                        .fallback = (iterations)},                                 \
                [PT_MCTS_EXPLORATION] =                                                            \
                    {.name = "exploration",                                                        \
                     .help = "how much the tree favours actions that it has seldom tried",         \
                     .high = 100,                                                                  \
                     .fallback = (exploration)},                                                   \
                [PT_MCTS_ROLLOUT] = {.name = "rollout",                                            \
                                     .help = "the agent that plays every seat beyond the tree",    \
                                     .agents = (const pt_agent_type *const[]){__VA_ARGS__, NULL}}, \
                [PT_MCTS_DEPTH] = {.name = "depth",                                                \
                                   .help = "the turns that it looks ahead before it takes the "    \
                                           "game's evaluation; 0 plays to the end",                \
                                   .high = 10000,                                                  \
                                   .whole = true,                                                  \
                                   .fallback = (depth)},                                           \
                [PT_MCTS_AIM] = {.name = "aim",                                                    \
                                 .help = "what each seat plays for",                               \
                                 .words = PT_WORDS("wins", "points"),                              \
                                 .fallback = (aim)},                                               \
            },                                                                                     \
        .option_count = PT_MCTS_OPTIONS, .create = pt_mcts_create, .destroy = pt_mcts_destroy,     \
        .choose = pt_mcts_choose,                                                                  \
    }

#endif
