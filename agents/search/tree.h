/* The tree of an information-set search. A node stands for a sequence of choices, whatever the dice
 * and hidden cards were, so the actions that are legal at it differ from one visit to the next. */
#ifndef PT_AGENTS_SEARCH_TREE_H
#define PT_AGENTS_SEARCH_TREE_H

#include "engine/game.h"

#include <math.h>

typedef struct {
    pt_action action;
    uint32_t mover; /* who chose the action; `mean` is of this seat's results */
    uint32_t child_count;
    uint32_t first_child; /* children lie side by side */
    uint32_t visits;
    uint32_t available; /* visits to the parent in which the action was legal */
    float mean;
    float doubt; /* 1 / sqrt(visits) */
} pt_tree_node;

/* One arena, taken once and refilled for each decision. */
typedef struct {
    pt_tree_node *nodes;
    uint32_t used;
    uint32_t capacity;
    float *urges; /* sqrt(ln(n)), by n */
} pt_tree;

/* For up to `iterations` visits. Free it whether or not this succeeds. */
bool pt_tree_init(pt_tree *tree, int iterations, int max_actions);
void pt_tree_free(pt_tree *tree);

/* Forgets all nodes, and returns a new one for each action of a decision, in their order. */
pt_tree_node *pt_tree_plant(pt_tree *tree, int mover, const pt_action *actions, int count);

/* A choice met during a simulation. */
typedef struct {
    int mover;
    int count;
    const pt_action *actions;
} pt_tree_choice;

/* The child to visit, by UCB1 among those that are legal now; untried ones come first. It adds the
 * children that are missing, which may move their siblings, and returns NULL if there is no room.
 */
pt_tree_node *pt_tree_select(pt_tree *tree, pt_tree_node *parent, const pt_tree_choice *choice,
                             float exploration, pt_rng *rng);

static inline void pt_tree_credit(pt_tree_node *node, float result)
{
    float weight = 1 / (float)++node->visits;
    node->mean = node->visits == 1 ? result : node->mean + (result - node->mean) * weight;
    node->doubt = sqrtf(weight);
}

#endif
