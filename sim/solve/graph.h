/* The positions that a search has found, in a fixed amount of memory. A position is known by its
 * hash and by the action that led to it, so it costs the same in every game. */
#ifndef PT_SIM_SOLVE_GRAPH_H
#define PT_SIM_SOLVE_GRAPH_H

#include "engine/game.h"

enum { PT_ROOT = 1 }; /* nodes count from here in the order found; 0 is none */

typedef enum { PT_NODE_OPEN, PT_NODE_EXPANDED, PT_NODE_WON, PT_NODE_LOST } pt_node_kind;

typedef struct {
    uint64_t hash;
    uint32_t parent;
    pt_action action; /* from the parent */
    uint32_t depth;   /* more than its parent's */
    uint32_t sources; /* the first pair of a list of its other predecessors */
    uint32_t next;    /* for a list of nodes to work on */
    uint8_t kind;
    uint8_t prospect;
} pt_graph_node;

/* A search keeps its edges or its queue in these. They count from 1. */
typedef struct {
    uint32_t node;
    uint32_t value;
} pt_graph_pair;

/* Nodes fill one block from its front and pairs from its back, so they share it as needed. */
typedef struct {
    pt_graph_node *nodes;
    pt_graph_pair *pairs_end;
    size_t block_size;
    uint32_t node_count, pair_count;
    uint32_t *slots; /* nodes by hash */
    size_t slot_count;
} pt_graph;

/* Takes no more than `bytes`. Free it whether or not it opens. */
bool pt_graph_open(pt_graph *graph, size_t bytes, pt_error *error);
void pt_graph_free(pt_graph *graph);
void pt_graph_clear(pt_graph *graph);

/* Whether `count` more nodes fit, and as many pairs. */
bool pt_graph_has_room(const pt_graph *graph, int count);

/* About how many nodes it will hold when it is full. */
uint64_t pt_graph_likely_nodes(const pt_graph *graph);

/* The node with this hash, or 0. */
uint32_t pt_graph_find(const pt_graph *graph, uint64_t hash);

/* The node with this hash. One that is new is added as the last, with the given way to it. */
uint32_t pt_graph_reach(pt_graph *graph, uint64_t hash, uint32_t parent, pt_action action);

static inline pt_graph_pair *pt_graph_pair_at(const pt_graph *graph, uint32_t number)
{
    return graph->pairs_end - number;
}

#endif
