#include "sim/solve/graph.h"

#include <stdlib.h>

/* A sixth of the bytes keeps the slots under two thirds full. */
enum { SLOTS_SHARE = 6 };

bool pt_graph_open(pt_graph *graph, size_t bytes, pt_error *error)
{
    size_t capacity = (bytes - bytes / SLOTS_SHARE) / sizeof(pt_graph_node);
    *graph = (pt_graph){.block_size = capacity * sizeof(pt_graph_node),
                        .slot_count = bytes / SLOTS_SHARE / sizeof(uint32_t)};
    /* The system lends pages as they are touched, so a small game pays for few of them. */
    graph->nodes = calloc(capacity, sizeof(pt_graph_node));
    graph->slots = calloc(graph->slot_count, sizeof(uint32_t));
    if (!graph->nodes || !graph->slots)
        return pt_fail_as(error, PT_SYSTEM_FAILED,
                          "the system will not lend that much memory; try a lower --memory");
    graph->pairs_end = (pt_graph_pair *)(graph->nodes + capacity);
    return true;
}

void pt_graph_free(pt_graph *graph)
{
    free(graph->nodes);
    free(graph->slots);
    *graph = (pt_graph){0};
}

void pt_graph_clear(pt_graph *graph)
{
    memset(graph->slots, 0, graph->slot_count * sizeof *graph->slots);
    graph->node_count = 0;
    graph->pair_count = 0;
}

static uint64_t bytes_with(const pt_graph *graph, uint64_t more)
{
    return (PT_ROOT + more + graph->node_count) * sizeof(pt_graph_node) +
           (more + graph->pair_count) * sizeof(pt_graph_pair);
}

bool pt_graph_has_room(const pt_graph *graph, int count)
{
    return bytes_with(graph, (uint64_t)count) <= graph->block_size &&
           graph->pair_count < UINT32_MAX - (uint32_t)count;
}

uint64_t pt_graph_likely_nodes(const pt_graph *graph)
{
    double filled = (double)bytes_with(graph, 0) / (double)graph->block_size;
    return (uint64_t)(graph->node_count / filled) + 1;
}

/* The slot of the node with this hash, or the free one where it would go. */
static size_t slot_of(const pt_graph *graph, uint64_t hash)
{
    size_t slot = (size_t)((pt_scramble(hash) >> 32) * graph->slot_count >> 32);
    while (graph->slots[slot] && graph->nodes[graph->slots[slot]].hash != hash)
        slot = slot + 1 == graph->slot_count ? 0 : slot + 1;
    return slot;
}

uint32_t pt_graph_find(const pt_graph *graph, uint64_t hash)
{
    return graph->slots[slot_of(graph, hash)];
}

uint32_t pt_graph_reach(pt_graph *graph, uint64_t hash, uint32_t parent, pt_action action)
{
    size_t slot = slot_of(graph, hash);
    if (graph->slots[slot])
        return graph->slots[slot];
    uint32_t node = ++graph->node_count;
    graph->slots[slot] = node;
    graph->nodes[node] = (pt_graph_node){.hash = hash,
                                         .parent = parent,
                                         .action = action,
                                         .depth = parent ? graph->nodes[parent].depth + 1 : 0};
    return node;
}
