/* One imagined game: from a sampled state down the tree, and on by the rollout agent to its end. */
#ifndef PT_AGENTS_SEARCH_SIMULATION_H
#define PT_AGENTS_SEARCH_SIMULATION_H

#include "agents/agent.h"
#include "agents/search/tree.h"

typedef struct {
    int iterations;
    int depth; /* in turns from the decision; 0 for no cut-off */
    float exploration;
    bool for_points;
    const pt_agent_type *rollout; /* played with its default options */
} pt_simulation_plan;

typedef struct {
    pt_context *context;
    pt_simulation_plan plan;
    pt_tree tree;
    void *rollout; /* the instance of plan.rollout */
    bool rolls_at_random;
    float span; /* of the results met in this decision; the caller resets it to 1 */

    /* The game in hand. */
    pt_state *state;
    pt_chance *chance;
    pt_action *actions;
    pt_rng rng;
    uint64_t luck;
    int seeded_turn;
    int last_turn;
    int steps_left;
} pt_simulator;

/* Start from {0}, and free it whether or not this succeeds. */
bool pt_simulator_init(pt_simulator *simulator, pt_context *context, const pt_simulation_plan *plan,
                       pt_error *error);
void pt_simulator_free(pt_simulator *simulator);

/* Plays the action of `first` in a copy of `sample`, plays on, and credits each node on the way
 * with its mover's result. Games with the same `luck` meet much the same dice and cards. */
void pt_simulate(pt_simulator *simulator, const pt_state *sample, pt_tree_node *first,
                 uint64_t luck);

#endif
